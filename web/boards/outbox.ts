// Finished runs that the server has yet to acknowledge, in IndexedDB. All three games and every tab share it.

import { inLibrary } from '../shell/library';
import { OUTBOX, type Parcel } from './start';

/** IndexedDB has been known never to answer. */
const PATIENCE_MS = 4000;

/** It never fails: without storage the outbox is empty. */
async function inOutbox(mode: IDBTransactionMode, work: (store: IDBObjectStore) => unknown): Promise<void> {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([inLibrary(OUTBOX, mode, work), late]).catch(() => undefined);
}

/** One of a later format is left for the version that wrote it. */
export function isParcel(found: unknown): found is Parcel {
  const { format, key, at, replay } = (found ?? {}) as Partial<Record<keyof Parcel, unknown>>;
  return format === 1 && typeof key === 'string' && typeof at === 'number' && typeof replay === 'string';
}

export const outbox = {
  /** Newest first. */
  async all(): Promise<Parcel[]> {
    let found: unknown[] = [];
    await inOutbox('readonly', (store) => {
      const request = store.getAll();
      request.onsuccess = () => (found = request.result as unknown[]);
    });
    return found.filter(isParcel).sort((a, b) => b.at - a.at);
  },

  drop: (parcels: Parcel[]) => inOutbox('readwrite', (store) => parcels.map(({ key }) => store.delete(key))),
};
