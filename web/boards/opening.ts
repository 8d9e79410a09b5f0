import type { Board } from '../../tools/board/schemas.ts';

/** The board that the Boards page opens on: that of the run just ranked, at the player's own entry, or the one last looked at. */
export const opening: { board?: Board; own?: boolean } = {};
