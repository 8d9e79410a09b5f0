import { statusOf, StorageStatus } from './storage';

const STORE = 'texts';

/**
 * One game's larger texts, in IndexedDB. The game cannot wait for that, so it reads and writes a copy in
 * memory, which also serves for the visit if the database fails. Nothing here throws.
 */
export class Library {
  /** How the latest reading or writing went. */
  status: StorageStatus = StorageStatus.ok;
  private readonly texts = new Map<string, string>();
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly name: string) {
    this.transact('readonly', (store) => {
      const request = store.openCursor();
      request.onsuccess = () => {
        const cursor = request.result;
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
    this.transact('readwrite', (store) => store.put(text, key));
  }

  /** Waits for the reading and writing that has been asked for so far. */
  settled(): Promise<void> {
    return this.queue;
  }

  private transact(mode: IDBTransactionMode, work: (store: IDBObjectStore) => unknown): void {
    this.queue = this.queue.then(async () => {
      this.status = await this.attempt(mode, work).then(() => StorageStatus.ok, statusOf);
    });
  }

  /** Each has a connection of its own, since a browser may close one that is left open. */
  private attempt(mode: IDBTransactionMode, work: (store: IDBObjectStore) => unknown): Promise<void> {
    return new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onsuccess = () => {
        resolve(request.result);
      };
      request.onerror = () => {
        reject(request.error ?? new Error('The database did not open.'));
      };
    }).then(
      (database) =>
        new Promise((resolve, reject) => {
          const transaction = database.transaction(STORE, mode);
          database.close(); // once the transaction is over
          transaction.oncomplete = () => {
            resolve();
          };
          transaction.onabort = () => {
            reject(transaction.error ?? new Error('The transaction was given up.'));
          };
          work(transaction.objectStore(STORE));
        }),
    );
  }
}
