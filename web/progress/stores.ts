// The browser's two stores, by the clerk's keys: `OWNER:NAME` in localStorage, `OWNER:library/NAME` in IndexedDB.

import { inLibrary } from '../shell/library';
import type { Own } from './start';

/** With null for a key that is absent. */
export type Texts = Map<string, string | null>;

/** Unlike a game's own storage, these throw when they fail. */
export interface Stores {
  read(keys: string[]): Promise<Texts>;
  /** Each library's keys are written all at once. */
  write(texts: Texts): Promise<void>;
}

const IN_LIBRARY = 'library/';

export function placeOf(key: string): { owner: string; name: string; inLibrary: boolean } {
  const owner = key.slice(0, key.indexOf(':'));
  const name = key.slice(owner.length + 1);
  const kept = name.startsWith(IN_LIBRARY);
  return { owner, name: kept ? name.slice(IN_LIBRARY.length) : name, inLibrary: kept };
}

export const libraryKey = (owner: string, name: string) => `${owner}:${IN_LIBRARY}${name}`;

export class BrowserStores implements Stores {
  constructor(private readonly prefixOf: Own['prefixOf']) {}

  async read(keys: string[]): Promise<Texts> {
    const texts: Texts = new Map();
    await this.inLibraries(keys, 'readonly', (store, name, key) => {
      const request = store.get(name);
      request.onsuccess = () => texts.set(key, typeof request.result === 'string' ? request.result : null);
    });
    for (const [key, stored] of this.local(keys)) texts.set(key, localStorage.getItem(stored));
    return texts;
  }

  async write(texts: Texts): Promise<void> {
    const keys = [...texts.keys()];
    await this.inLibraries(keys, 'readwrite', (store, name, key) => {
      const text = texts.get(key) ?? null;
      if (text === null) store.delete(name);
      else store.put(text, name);
    });
    // What shrinks goes first, so that storage is never fuller on the way than at one end or the other.
    const changes = this.local(keys).map(([key, stored]) => {
      const text = texts.get(key) ?? null;
      return { stored, text, growth: (text?.length ?? -1) - (localStorage.getItem(stored)?.length ?? -1) };
    });
    for (const { stored, text } of changes.sort((one, other) => one.growth - other.growth)) {
      if (text === null) localStorage.removeItem(stored);
      else localStorage.setItem(stored, text);
    }
  }

  private local(keys: string[]): [key: string, stored: string][] {
    return keys.flatMap((key) => {
      const { owner, name, inLibrary: kept } = placeOf(key);
      return kept ? [] : [[key, this.prefixOf(owner) + name]];
    });
  }

  private async inLibraries(
    keys: string[],
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore, name: string, key: string) => void,
  ): Promise<void> {
    const kept = keys.map((key) => ({ key, ...placeOf(key) })).filter((place) => place.inLibrary);
    for (const owner of new Set(kept.map((place) => place.owner))) {
      await inLibrary(`${this.prefixOf(owner)}library`, mode, (store) => {
        for (const place of kept) if (place.owner === owner) work(store, place.name, place.key);
      });
    }
  }
}
