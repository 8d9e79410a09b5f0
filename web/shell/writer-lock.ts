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

  private readonly channel: BroadcastChannel | undefined;
  private release: (() => void) | undefined;

  constructor(private readonly name: string) {
    this.channel = openChannel(name);
    this.channel?.addEventListener('message', () => {
      this.lose(true);
    });
  }

  get held(): boolean {
    return this.release !== undefined;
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

  private askOthersToStop(): void {
    this.channel?.postMessage('stop');
  }

  private lose(canSave: boolean): void {
    const release = this.release;
    if (!release) return;
    this.release = undefined;
    this.onLost(canSave);
    release();
  }

  private async request(options: LockOptions): Promise<boolean> {
    try {
      return await this.requestWebLock(options);
    } catch {
      // Web Locks are missing over plain HTTP and refused where storage is. The newest tab then wins.
      this.askOthersToStop();
      this.release = () => undefined;
      return true;
    }
  }

  private requestWebLock(options: LockOptions): Promise<boolean> {
    return new Promise((answer, refuse) => {
      const hold = (lock: Lock | null) =>
        new Promise<void>((release) => {
          if (lock) this.release = release;
          else release();
          answer(lock !== null);
        });
      navigator.locks.request(this.name, options, hold).catch((thrown: unknown) => {
        if (this.held) this.lose(false);
        else if (options.signal?.aborted) answer(false);
        else refuse(new Error('Web Locks are refused.', { cause: thrown }));
      });
    });
  }
}
