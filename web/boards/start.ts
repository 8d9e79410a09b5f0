// The part of the shared boards that is in every page's first load. On a site without any, it does nothing.

import { inLibrary } from '../shell/library';
import { prefixOf } from '../shell/prefix';

export const OUTBOX = `${prefixOf('site')}outbox`;

/** A run that waits in the outbox. */
export interface Parcel {
  format: 1;
  /** The replay's checksum, so that a run waits only once. */
  key: string;
  at: number;
  replay: string;
}

/** What the game came to last. It is held here too, for a browser that stores nothing. */
export const latest: { parcel?: Parcel } = {};

let boards: typeof import('./boards') | undefined;
let started = false;

function fetchBoards(): Promise<void> {
  return import('./boards').then(
    (arrived) => {
      if (!boards) arrived.start();
      boards = arrived;
    },
    () => undefined, // The outbox waits for another run, or another visit.
  );
}

/** engine::Boards::enter. */
export function enter(replay: string): void {
  if (!BOARD_URL) return;
  const key = /"checksum":"(\w+)"/.exec(replay)?.[1];
  const parcel: Parcel | undefined = key ? { format: 1, key, at: Date.now(), replay } : undefined;
  latest.parcel = parcel;
  if (parcel) inLibrary(OUTBOX, 'readwrite', (store) => store.put(parcel, key)).catch(() => undefined);
  if (started) void fetchBoards().then(() => boards?.followRun());
}

/** engine::Boards::best. */
export const bestOf = (contest: string) => boards?.bestOf(contest);

export function startBoards(): void {
  started = true;
  if (BOARD_URL) void fetchBoards();
}
