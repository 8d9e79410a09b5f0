/** In the order of engine::StorageStatus. */
export const StorageStatus = { ok: 0, blocked: 1, full: 2 } as const;
export type StorageStatus = (typeof StorageStatus)[keyof typeof StorageStatus];

/** What a failure of the browser's storage means. */
export function statusOf(thrown: unknown): StorageStatus {
  const full = thrown instanceof DOMException && thrown.name === 'QuotaExceededError';
  return full ? StorageStatus.full : StorageStatus.blocked;
}

/** Where a text waits that localStorage has refused: a `Library`. */
interface Shelter {
  lacks(key: string): boolean;
  read(key: string): string | undefined;
  write(key: string, text: string): void;
}

const SHELTER_FORMAT = 1;

/** Begins a sheltered text. It names, by its 32-bit FNV-1a hash, the stored text that this is to replace. */
function shelterHeading(stored: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < stored.length; at += 1) hash = Math.imul(hash ^ stored.charCodeAt(at), 0x01000193);
  return `${SHELTER_FORMAT} ${hash >>> 0}\n`;
}

/** Stands for localStorage on a visit that must neither read nor change what is stored. */
export function noStorage(): never {
  throw new Error('This visit does without storage.');
}

/** One game's keys in localStorage. Nothing here throws: even naming `localStorage` can. */
export class GameStorage {
  /** Without it, what is sheltered lasts only for the visit. */
  library: Shelter | undefined;
  /** Asked before each change: see `WriterLock.mayWrite`. */
  mayWrite = () => true;
  private closed = false;
  private readonly unsaved = new Map<string, string>();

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
    return this.change(key, () => {
      this.open().setItem(this.prefix + key, text);
    });
  }

  remove(key: string): StorageStatus {
    return this.change(key, () => {
      this.open().removeItem(this.prefix + key);
    });
  }

  /** What the game last saved under the key, whether or not storage took it. */
  latest(key: string): string | null {
    const text = this.unsaved.get(key) ?? this.read(key).text;
    return text === '' ? null : text;
  }

  /** These three are those of engine::Storage. An empty text stands for an erasing. */
  hold(key: string, text: string | null): void {
    if (text === null) this.unsaved.delete(key);
    else this.unsaved.set(key, text);
  }

  shelter(key: string, text: string | null): void {
    this.hold(key, text);
    const { library } = this;
    const stored = this.read(key);
    if (this.closed || !this.mayWrite() || !library || stored.status !== StorageStatus.ok) return;
    const entry = text === null ? '' : shelterHeading(stored.text ?? '') + text;
    const place = `unsaved:${key}`;
    if (library.lacks(place) || library.read(place) !== entry) library.write(place, entry);
  }

  sheltered(key: string): string | null {
    const entry = this.library?.read(`unsaved:${key}`);
    if (!entry) return null;
    const stored = this.read(key);
    const heading = shelterHeading(stored.text ?? '');
    return stored.status === StorageStatus.ok && entry.startsWith(heading)
      ? entry.slice(heading.length)
      : null;
  }

  /** Refuses every later change, once another tab has become the writer. */
  close(): void {
    this.closed = true;
  }

  /** An entry that outlived its use would count again once the stored text is as it was: absent, say. */
  private emptyShelter(key: string): void {
    const place = `unsaved:${key}`;
    if (this.library?.read(place) || this.library?.lacks(place)) this.library.write(place, '');
  }

  private change(key: string, act: () => void): StorageStatus {
    if (this.closed || !this.mayWrite()) return StorageStatus.blocked;
    try {
      act();
      this.emptyShelter(key);
      return StorageStatus.ok;
    } catch (thrown) {
      return statusOf(thrown);
    }
  }
}
