// All that the three games hold in this browser, as each would find it.

import { access } from '../access/settings';
import { controls } from '../controls/settings';
import { Library } from '../shell/library';
import { GameStorage, StorageStatus } from '../shell/storage';
import { deviceNote } from './device';
import type { Device } from './review';
import { own } from './start';
import { placeOf } from './stores';

/** IndexedDB has been known never to answer, and an export must not wait for ever. */
const LIBRARY_WAIT_MS = 4000;
const ANY_KEY = 'revision';

interface Keeper {
  read: (name: string) => string | null;
  library?: Library;
  readable: boolean;
}

const isReadable = (storage: GameStorage, library: Library) =>
  library.loaded && storage.read(ANY_KEY).status === StorageStatus.ok;

async function keeperOf(owner: string): Promise<Keeper> {
  if (owner === own.name)
    return {
      read: (name) => own.storage.latest(name),
      library: own.library,
      readable: isReadable(own.storage, own.library),
    };
  const storage = new GameStorage(own.prefixOf(owner));
  const library = new Library(`${own.prefixOf(owner)}library`);
  storage.library = library;
  await Promise.race([library.settled(), new Promise((resolve) => setTimeout(resolve, LIBRARY_WAIT_MS))]);
  return {
    read: (name) => storage.sheltered(name) ?? storage.latest(name),
    library,
    readable: isReadable(storage, library),
  };
}

/** The site's settings that storage has refused. */
function unsavedSettings(): Record<string, string | undefined> {
  const { captions, ...chosen } = access.get();
  const refused = access.trouble === 'storage';
  return {
    access: refused ? JSON.stringify({ version: 1, ...chosen }) : undefined,
    captions: refused ? (captions ? 'on' : 'off') : undefined,
    controls: controls.unsaved,
  };
}

function siteKeeper(): Keeper {
  const storage = new GameStorage(own.prefixOf('site'));
  const unsaved = unsavedSettings();
  return { read: (name) => unsaved[name] ?? storage.latest(name), readable: true };
}

/** It never fails: what cannot be read from storage comes from the open game's memory, or is left out. */
export async function gather(keys: string[]): Promise<{ device: Device; whole: boolean }> {
  let whole = true;
  const places = keys.map((key) => ({ key, ...placeOf(key) }));
  const owners = [...new Set(places.map(({ owner }) => owner))];
  const lists = owners.map(async (each) => {
    const keeper = each === 'site' ? siteKeeper() : await keeperOf(each);
    whole &&= keeper.readable;
    return places
      .filter(({ owner }) => owner === each)
      .flatMap(({ key, name, inLibrary }) => {
        const text = inLibrary ? keeper.library?.read(name) : keeper.read(name);
        return text ? [{ key, text }] : [];
      });
  });
  const stored = (await Promise.all(lists)).flat();
  return { device: { device: deviceNote().id, written_at: Math.max(Date.now(), 0), stored }, whole };
}
