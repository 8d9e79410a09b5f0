import { statusOf, StorageStatus } from './storage';

const STORE = 'texts';

type Work = (store: IDBObjectStore) => unknown;

/** One transaction, all or nothing. Each has a connection of its own, since a browser may close one that is left open. */
export async function inLibrary(name: string, mode: IDBTransactionMode, work: Work): Promise<void> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The database did not open.'));
  });
  const transaction = database.transaction(STORE, mode);
  database.close(); // once the transaction is over
  try {
    work(transaction.objectStore(STORE));
  } catch (thrown) {
    transaction.abort();
    throw thrown;
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error('The transaction was given up.'));
  });
}

/**
 * One game's larger texts, in IndexedDB. The game cannot wait for that, so it reads and writes a copy in
 * memory, which also serves for the visit if the database fails. Nothing here throws.
 */
export class Library {
  /** How the latest reading or writing went. */
  status: StorageStatus = StorageStatus.ok;
  /** All that it held at the start has been read. */
  loaded = false;
  private readonly texts = new Map<string, string>();
  private readonly failed = new Set<string>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly mayWrite = () => true,
  ) {
    this.transact('readonly', (store) => {
      const request = store.openCursor();
      request.onsuccess = () => {
        const cursor = request.result;
        this.loaded = !cursor;
        if (!cursor) return;
        const { key } = cursor;
        const text: unknown = cursor.value;
        // What this visit has kept already is newer.
        if (typeof key === 'string' && typeof text === 'string' && !this.texts.has(key))
          this.texts.set(key, text);
        cursor.continue();
      };
    });
  }

  read(key: string): string | undefined {
    return this.texts.get(key);
  }

  write(key: string, text: string): void {
    this.texts.set(key, text);
    this.transact('readwrite', (store) => {
      if (!this.mayWrite()) throw new Error('This tab is not the writer.');
      store.put(text, key);
    });
    this.queue = this.queue.then(() => {
      if (this.status === StorageStatus.ok) this.failed.delete(key);
      else this.failed.add(key);
    });
  }

  /** Whether the latest writing of this key failed, however others have gone since. */
  lacks(key: string): boolean {
    return this.failed.has(key);
  }

  /** Waits for the reading and writing that has been asked for so far. */
  settled(): Promise<void> {
    return this.queue;
  }

  private transact(mode: IDBTransactionMode, work: Work): void {
    this.queue = this.queue.then(async () => {
      this.status = await inLibrary(this.name, mode, work).then(() => StorageStatus.ok, statusOf);
    });
  }
}
