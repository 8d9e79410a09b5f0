import { openOutlet, type Outlet } from './outlet';
import { NO_READING, type LaterCues, type Reading } from './protocol';

/** Sounds asked for this recently are still played once the speaker is ready: the first press among them. */
const BACKLOG_MS = 400;
/** A context whose clock has stood this long, though running or asked to resume, will not recover (iOS, after a call). */
const FROZEN_MS = 1000;

/** One audio context with the synthesiser in it. Once `broken`, it is closed and replaced. */
export class Speaker {
  private readonly context = new AudioContext();
  private outlet: Outlet | undefined;
  private faders: Float32Array | undefined;
  private failed = false;
  /** It has been asked to resume since its state last changed. */
  private prodded = false;
  private backlog: { at: number; batch: Float32Array }[] = [];
  private clock = { time: -1, movedAt: 0 };

  /** Call inside a gesture. Throws if the browser gives no context. */
  constructor(
    wasm: Promise<ArrayBuffer>,
    laterCues: Promise<LaterCues | undefined>,
    onInterrupted: () => void,
  ) {
    this.context.onstatechange = () => {
      this.prodded = false;
      if (this.context.state === 'interrupted') onInterrupted();
    };
    this.connect(wasm, laterCues).catch((error: unknown) => {
      this.fail(error);
    });
  }

  get state(): string {
    if (this.failed) return 'failed';
    return this.outlet ? this.context.state : 'starting';
  }

  get broken(): boolean {
    return this.failed || this.context.state === 'closed' || this.frozen();
  }

  post(batch: Float32Array): void {
    const now = performance.now();
    this.watchClock(now);
    this.backlog = [...this.backlog.filter(({ at }) => now - at < BACKLOG_MS), { at: now, batch }];
    if (!this.outlet || this.state !== 'running') return;
    for (const waiting of this.backlog.splice(0)) this.outlet.post(waiting.batch);
  }

  /** Unlike a sound, these never go stale, and they reach the synthesiser before any does. */
  setFaders(batch: Float32Array): void {
    this.faders = batch;
    this.outlet?.post(batch);
  }

  /** Covers Safari's `interrupted` as well as `suspended`. A refusal is retried at the next gesture. */
  resume(): void {
    this.watchClock(performance.now());
    this.prodded = true;
    this.context.resume().catch(() => undefined);
  }

  suspend(): void {
    this.context.suspend().catch(() => undefined);
  }

  close(): void {
    this.context.close().catch(() => undefined);
  }

  read(): Promise<Reading> {
    return this.outlet?.read() ?? Promise.resolve(NO_READING);
  }

  private async connect(
    wasm: Promise<ArrayBuffer>,
    laterCues: Promise<LaterCues | undefined>,
  ): Promise<void> {
    this.outlet = await openOutlet(this.context, await wasm, () => {
      this.fail('the synthesiser stopped');
    });
    if (this.faders) this.outlet.post(this.faders);
    this.outlet.node.connect(this.context.destination);
    const cues = await laterCues;
    if (cues) this.outlet.learn(cues);
  }

  private fail(cause: unknown): void {
    this.failed = true;
    console.warn('Playing on without sound:', cause);
  }

  private watchClock(now: number): void {
    const time = this.context.currentTime;
    const shouldMove = this.state === 'running' || (this.prodded && time > 0);
    if (time !== this.clock.time || !shouldMove) this.clock = { time, movedAt: now };
  }

  private frozen(): boolean {
    const now = performance.now();
    this.watchClock(now);
    return now - this.clock.movedAt > FROZEN_MS;
  }
}
