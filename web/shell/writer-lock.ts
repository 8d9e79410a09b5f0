import { GameStorage, StorageStatus } from './storage';

const REVISION = 'revision';
/** On a reload, the page before may hold the lock for a moment yet. */
const RELOAD_GRACE_MS = 600;
/** How long the other tab has to save and let go. A frozen tab never answers, but saved when it was hidden. */
const HANDOVER_MS = 1500;

function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined; // refused along with storage, so there is nothing to share
  }
}

/** Lets one tab at a time play a game, so that two never save over each other. */
export class WriterLock {
  /** Another tab takes over. Saving is still safe during this call if `canSave`, and never after it. */
  onLost: (canSave: boolean) => void = () => undefined;

  /** The next tab waits for these. */
  lastWrites: () => Promise<void> = () => Promise.resolve();
  /** An import is changing storage, or lies half written, so what the game has in memory is out of date. */
  barred = false;

  private readonly name: string;
  private readonly storage: GameStorage;
  private readonly channel: BroadcastChannel | undefined;
  private release: (() => void) | undefined;
  private revision = 0;
  private revisionStored = false;

  /** `prefix` is that of the game's keys. */
  constructor(prefix: string) {
    this.name = `${prefix}writer`;
    this.storage = new GameStorage(prefix);
    this.channel = openChannel(this.name);
    this.channel?.addEventListener('message', () => {
      this.lose(true);
    });
  }

  get held(): boolean {
    return this.release !== undefined;
  }

  /** No other tab has become the writer since this one did. */
  get unchallenged(): boolean {
    return this.held && this.storedRevision() <= this.revision;
  }

  /**
   * To be asked before each write. Each new writer raises the stored revision, so this holds without Web
   * Locks, and in a tab that was frozen while another took over.
   */
  readonly mayWrite = (): boolean => {
    if (this.storedRevision() > this.revision) {
      queueMicrotask(() => this.lose(false)); // the game may be in the middle of a call
      return false;
    }
    if (!this.revisionStored) this.storeRevision();
    return !this.barred;
  };

  /** Lets go, for good. */
  close(): void {
    this.lose(false);
    this.channel?.close();
  }

  /** Answers false if another tab is playing. A wait that runs out proves nothing on a slow device, so it asks last. */
  async claim(): Promise<boolean> {
    if (await this.request({ signal: AbortSignal.timeout(RELOAD_GRACE_MS) })) return true;
    return this.request({ ifAvailable: true });
  }

  async takeOver(): Promise<void> {
    this.askOthersToStop();
    if (!(await this.request({ signal: AbortSignal.timeout(HANDOVER_MS) })))
      await this.request({ steal: true });
  }

  private storedRevision(): number {
    const revision = Number(this.storage.read(REVISION).text);
    return Number.isSafeInteger(revision + 1) ? revision : 0;
  }

  private storeRevision(): void {
    this.revisionStored = this.storage.write(REVISION, String(this.revision)) === StorageStatus.ok;
  }

  /** The clock keeps the number's length the same, so full storage has room for the next. */
  private hold(release: () => void): void {
    this.release = release;
    this.revision = Math.max(this.storedRevision() + 1, Date.now());
    this.storeRevision();
  }

  private askOthersToStop(): void {
    this.channel?.postMessage('stop');
  }

  private lose(canSave: boolean): void {
    const release = this.release;
    if (!release) return;
    this.release = undefined;
    this.onLost(canSave);
    void this.lastWrites().then(release);
  }

  private async request(options: LockOptions): Promise<boolean> {
    try {
      return await this.requestWebLock(options);
    } catch {
      // Web Locks are missing over plain HTTP and refused where storage is. The newest tab then wins.
      this.askOthersToStop();
      this.hold(() => undefined);
      return true;
    }
  }

  private requestWebLock(options: LockOptions): Promise<boolean> {
    return new Promise((answer, refuse) => {
      const onGrant = (lock: Lock | null) =>
        new Promise<void>((release) => {
          if (lock) this.hold(release);
          else release();
          answer(lock !== null);
        });
      navigator.locks.request(this.name, options, onGrant).catch((thrown: unknown) => {
        if (this.held) this.lose(false);
        else if (options.signal?.aborted) answer(false);
        else refuse(new Error('Web Locks are refused.', { cause: thrown }));
      });
    });
  }
}
