import { access } from '../access/settings';
import type { UiView } from '../ui/view';
import type { Annex, Wait } from './annex';
import type { Game } from './bridge';
import { asFailure, type Failure } from './failure';
import type { Interruption } from './interruptions';
import { showNotice } from './notice';
import type { Stage } from './stage';
import { Stopwatch } from './stopwatch';

/** The interruptions that cover the game, the most pressing first. */
const COVERS = ['pictureLost', 'upright', 'narrow'] as const;

/** A new release takes the last one's files away. */
const NOT_FOUND = 404;

/** How the loop runs. Only the test hook changes it. */
export interface Pace {
  /** Frames go on, but no time passes in them. */
  held: boolean;
  /** The least time between two pictures. With Infinity there is not even a first. */
  redrawMs: number;
  /** Whether slow frames lower the resolution. */
  adaptive: boolean;
}

/** A game on the page: its frames, its input and its interruptions, until it crashes or is stopped. */
export class Session {
  readonly stopwatch = new Stopwatch();
  readonly pace: Pace = { held: false, redrawMs: 0, adaptive: true };
  /** Finishes each picture on the canvas, once it has been fetched. */
  lastPass: ((seconds: number) => void) | undefined;
  private readonly interruptions = new Set<Interruption>();
  private wait: Wait | undefined;
  private stopped = false;
  private lastFrameAt: number | undefined;
  private lastDrawnAt = -Infinity;

  constructor(
    readonly game: Game,
    readonly annex: Annex,
    private readonly stage: Stage,
    private readonly view: UiView,
    private readonly onCrash: (failure: Failure) => void,
  ) {
    annex.onWait = (wait) => {
      this.setWait(wait);
    };
  }

  /** Whether the player can reach the game. */
  get open(): boolean {
    return this.shown && !this.interruptions.has('menu');
  }

  /** Frames go on behind the site's menu, so that what is changed there can be seen and heard. */
  private get shown(): boolean {
    return !this.stopped && !this.cover() && !this.wait;
  }

  start(): void {
    const loop = (now: number) => {
      this.guard(() => {
        this.onFrame(now);
      });
      if (!this.stopped) requestAnimationFrame(loop);
    };
    this.guard(() => {
      this.step(0);
      if (this.drawDue(0)) this.present();
    });
    requestAnimationFrame(loop);
  }

  stop(): void {
    this.stopped = true;
  }

  crash(thrown: unknown): void {
    if (this.stopped) return;
    this.stop();
    this.onCrash(asFailure(thrown, 'crash'));
  }

  /** Acts on the game and shows the outcome at once. Answers nothing if the game has stopped. */
  act<T>(action: (game: Game) => T): T | undefined {
    return this.guard(() => {
      const result = action(this.game);
      this.showUi();
      return result;
    });
  }

  /** One frame's work on the CPU. `elapsed` is the player's time, of which a slowed game gets a share. */
  step(elapsed: number, draws = true): void {
    this.stopwatch.time('rules', () => {
      this.game.frame(elapsed * (access.get().speedPercent / 100));
    });
    if (draws)
      this.stopwatch.time('draw', () => {
        this.game.draw();
      });
    this.stopwatch.time('ui', () => {
      this.showUi();
    });
  }

  /** `seconds` have passed since the picture before. */
  present(seconds = Infinity): void {
    const { width, height } = this.stage.prepareDrawable();
    this.stopwatch.time('gl', () => {
      this.game.present(width, height);
      this.lastPass?.(seconds);
    });
  }

  interrupt(what: Interruption, active: boolean): void {
    if (this.stopped || this.interruptions.has(what) === active) return;
    const coverBefore = this.cover();
    if (active) this.interruptions.add(what);
    else this.interruptions.delete(what);
    this.lastFrameAt = undefined; // the time away is dropped
    if (this.cover() !== coverBefore) this.showCover();
    this.act((game) => {
      if (active) game.suspend();
      if (what === 'pictureLost' && active) game.closeDisplay();
      if (what === 'pictureLost' && !active) game.openDisplay();
      if (this.interruptions.size === 0) game.resume();
    });
  }

  /** A short wait only stops the clock. A failed one also pauses and saves, as the player may leave. */
  private setWait(wait: Wait | undefined): void {
    if (this.stopped) return;
    this.wait = wait;
    this.lastFrameAt = undefined;
    this.showCover();
    if (!wait?.failure) return;
    this.act((game) => {
      game.suspend();
      if (this.interruptions.size === 0) game.resume();
    });
  }

  private showCover(): void {
    if (this.cover() || !this.wait) {
      showNotice(this.cover());
      return;
    }
    const { fraction, failure } = this.wait;
    if (!failure) showNotice('annexComing', { progress: fraction });
    else if (failure.status === NOT_FOUND) showNotice('annexGone', { detail: failure.message });
    else showNotice('annexFailed', { detail: failure.message, onAction: this.annex.retry });
  }

  private cover(): (typeof COVERS)[number] | undefined {
    return COVERS.find((cover) => this.interruptions.has(cover));
  }

  private drawDue(now: number): boolean {
    return Number.isFinite(this.pace.redrawMs) && now - this.lastDrawnAt >= this.pace.redrawMs;
  }

  private onFrame(now: number): void {
    if (!this.shown || this.interruptions.has('hidden')) return;
    const frameMs = now - (this.lastFrameAt ?? now);
    this.lastFrameAt = now;
    const draws = this.drawDue(now);
    this.step(this.pace.held ? 0 : frameMs / 1000, draws);
    if (!draws) return;
    if (this.pace.adaptive && frameMs > 0) this.stage.recordFrame(frameMs);
    this.present((now - this.lastDrawnAt) / 1000);
    this.lastDrawnAt = now;
  }

  private showUi(): void {
    this.game.syncUi();
    this.view.flush();
  }

  /** After a trap the game's memory cannot be trusted, so it never runs again, least of all to save. */
  private guard<T>(work: () => T): T | undefined {
    if (this.stopped) return undefined;
    try {
      return work();
    } catch (thrown) {
      console.error(thrown);
      this.crash(thrown);
      return undefined;
    }
  }
}
