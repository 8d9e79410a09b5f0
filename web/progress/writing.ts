// Who may write while an import is being written: nobody else.

import { WriterLock } from '../shell/writer-lock';
import { Journal } from './journal';
import { GAMES, Refusal } from './review';
import type { Own } from './start';
import { BrowserStores } from './stores';

export const journalOf = (prefixOf: Own['prefixOf']) => new Journal(new BrowserStores(prefixOf));

/** A tab that starts meanwhile must wait, and not take the writing for a dead tab's. */
async function alone<T>(prefixOf: Own['prefixOf'], work: () => Promise<T>): Promise<T> {
  const started: Promise<T>[] = [];
  try {
    await navigator.locks.request(`${prefixOf('site')}writer`, () => (started[0] = work()));
  } catch {
    // Either the work has failed, and says so below, or Web Locks are missing or refused.
  }
  return started[0] ?? work();
}

export const mend = (prefixOf: Own['prefixOf']) => alone(prefixOf, () => journalOf(prefixOf).mend());

/**
 * Stops the other games' tabs, which save first, and bars the open game from saving. If the work answers
 * true, storage has changed under the game's memory, so it stays barred and the page must be loaded again.
 */
export async function asOnlyWriter(own: Own, work: (journal: Journal) => Promise<boolean>): Promise<boolean> {
  if (own.lock.barred) throw new Refusal('halfDone');
  const others = GAMES.filter((game) => game !== own.name).map((game) => new WriterLock(own.prefixOf(game)));
  try {
    await Promise.all([own.library.settled(), ...others.map((lock) => lock.takeOver())]);
    if (!own.lock.mayWrite()) throw new Refusal('blocked');
    own.lock.barred = true;
    const stopped = () => [own.lock, ...others].every((lock) => lock.unchallenged);
    const journal = new Journal(new BrowserStores(own.prefixOf), stopped);
    return (own.lock.barred = await alone(own.prefixOf, () => work(journal)));
  } catch (thrown) {
    own.lock.barred = false;
    throw thrown;
  } finally {
    for (const lock of others) lock.close();
  }
}
