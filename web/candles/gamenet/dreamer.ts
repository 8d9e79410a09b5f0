import type { Attempt } from './attempt';
import { IDLE, type Answer, type Bytes, type Order, type Report } from './protocol';

/** Seconds of silence after which a worker is given up. Building a network on a slow phone takes longest. */
export const PATIENCE = { starting: 15, loading: 90, stepping: 15 };
/** The worker's own script is a download too, and may be cut. */
const MOST_STARTS = 3;
const KILLED =
  'The page closed while GameNet was last starting. This device may have too little memory for it.';

/** The page's end of GameNet's worker. Its methods are those of gamenet::Dreamer. */
export class Dreamer {
  loading = IDLE;
  onNews: () => void = () => undefined;
  onReady: () => void = () => undefined;
  private model = '';
  private worker: Worker | undefined;
  private game = 0;
  private answer: Answer | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private warned = false;

  constructor(
    private readonly spawn: () => Worker,
    private readonly attempt: Attempt,
  ) {}

  load(model: string): void {
    if (this.worker && model === this.model) return;
    this.cancel();
    if (this.attempt.wasKilled && !this.warned) {
      this.warned = true;
      this.refuse(KILLED);
      return;
    }
    this.model = model;
    this.loading = { ...IDLE, phase: 'downloading' };
    this.start(1);
  }

  cancel(): void {
    this.dismiss();
    this.loading = IDLE;
  }

  begin(beginning: Bytes): void {
    if (this.loading.phase !== 'ready') return;
    clearInterval(this.watchdog);
    this.game += 1;
    this.answer = undefined;
    this.order({ kind: 'begin', beginning });
  }

  step(turn: Bytes): void {
    if (this.loading.phase !== 'ready') return;
    this.order({ kind: 'step', game: this.game, turn });
    this.expectWord(PATIENCE.stepping, () => this.fail('GameNet stopped answering.'));
  }

  take(): Answer | undefined {
    const { answer } = this;
    this.answer = undefined;
    return answer;
  }

  private start(count: number): void {
    const startAgain = () => {
      this.dismiss();
      if (count < MOST_STARTS) this.start(count + 1);
      else this.fail("GameNet's worker did not start. Check the connection, or load the page again.");
    };
    let worker: Worker;
    try {
      worker = this.spawn();
    } catch {
      this.refuse('This browser does not let GameNet start its worker.');
      return;
    }
    this.worker = worker;
    worker.onerror = startAgain;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      worker.onerror = ({ message }) => this.fail(`GameNet's worker died: ${message || 'no reason given.'}`);
      this.hear(data);
    };
    this.order({ kind: 'load', model: this.model });
    this.expectWord(PATIENCE.starting, startAgain);
  }

  /** The game is inside `load`, and may not be called back from there. */
  private refuse(cause: string): void {
    this.loading = { ...IDLE, phase: 'failed', cause };
    queueMicrotask(() => this.onNews());
  }

  private hear(report: Report): void {
    if (report.kind === 'dreamt') {
      if (report.game !== this.game) return;
      clearInterval(this.watchdog);
      this.answer = report;
    } else {
      clearInterval(this.watchdog);
      this.loading = { ...this.loading, ...report.change };
      if (report.change.phase === 'building') this.attempt.begin();
      if (report.change.phase === 'ready') {
        this.attempt.end();
        this.onReady();
      }
      if (this.loading.phase === 'failed') this.dismiss();
      else if (this.loading.phase !== 'ready')
        this.expectWord(PATIENCE.loading, () => this.fail('GameNet stopped while it was loading.'));
    }
    this.onNews();
  }

  /** Counts seconds one by one, so that the time that a device spends asleep is not held against the worker. */
  private expectWord(seconds: number, giveUp: () => void): void {
    clearInterval(this.watchdog);
    let left = seconds;
    this.watchdog = setInterval(() => {
      left -= 1;
      if (left === 0) giveUp();
    }, 1000);
  }

  private fail(cause: string): void {
    this.hear({ kind: 'loading', change: { phase: 'failed', cause } });
  }

  private order(order: Order): void {
    this.worker?.postMessage(order);
  }

  private dismiss(): void {
    clearInterval(this.watchdog);
    this.answer = undefined;
    this.attempt.end();
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }
}
