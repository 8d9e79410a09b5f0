/** In the order of engine::StorageStatus. */
export const StorageStatus = { ok: 0, blocked: 1, full: 2 } as const;
export type StorageStatus = (typeof StorageStatus)[keyof typeof StorageStatus];

/** What a failure of the browser's storage means. */
export function statusOf(thrown: unknown): StorageStatus {
  const full = thrown instanceof DOMException && thrown.name === 'QuotaExceededError';
  return full ? StorageStatus.full : StorageStatus.blocked;
}

/** One game's keys in localStorage. Nothing here throws: even naming `localStorage` can. */
export class GameStorage {
  private closed = false;

  constructor(
    private readonly prefix: string,
    private readonly open: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = () => localStorage,
  ) {}

  read(key: string): { status: StorageStatus; text: string | null } {
    try {
      return { status: StorageStatus.ok, text: this.open().getItem(this.prefix + key) };
    } catch {
      return { status: StorageStatus.blocked, text: null };
    }
  }

  write(key: string, text: string): StorageStatus {
    return this.change(() => {
      this.open().setItem(this.prefix + key, text);
    });
  }

  remove(key: string): StorageStatus {
    return this.change(() => {
      this.open().removeItem(this.prefix + key);
    });
  }

  /** Refuses every later change, once another tab has become the writer. */
  close(): void {
    this.closed = true;
  }

  private change(act: () => void): StorageStatus {
    if (this.closed) return StorageStatus.blocked;
    try {
      act();
      return StorageStatus.ok;
    } catch (thrown) {
      return statusOf(thrown);
    }
  }
}
