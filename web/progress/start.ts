// The part of the Progress page that is in every page's first load.

import type { Library } from '../shell/library';
import type { GameStorage } from '../shell/storage';
import type { WriterLock } from '../shell/writer-lock';

/** The open game, and where it keeps things. */
export interface Own {
  name: string;
  prefixOf: (name: string) => string;
  storage: GameStorage;
  library: Library;
  lock: WriterLock;
}

/** Among the site's keys, for as long as an import or an undo is being written. */
export const WRITING = 'importing';

/** Takes back what a closed tab left half written. If it cannot, it answers false, and the game must not save. */
export async function mendImport(site: GameStorage, prefixOf: Own['prefixOf']): Promise<boolean> {
  if (!site.read(WRITING).text) return true;
  await import('./writing').then(({ mend }) => mend(prefixOf)).catch(() => undefined);
  return !site.read(WRITING).text;
}

/** Set before the menu can be opened. */
export let own: Own;

export function startProgress(game: Own): void {
  own = game;
  import('./advice').then(({ startAdvice }) => startAdvice()).catch(() => undefined);
}
