import type { Board } from '../../tools/board/schemas.ts';
import type { Turn } from './server';

export interface View {
  board: Board;
  turn: Turn;
}

export const opening: {
  /** Where the Boards page opens: at the run just ranked, or as it was left. */
  view?: View;
  /** The player left it to watch an entry, and is brought back. */
  watching?: boolean;
} = {};
