/** Whole scales, so that a smaller drawable still keeps the art's pixels square. Half-pixel detail needs 2. */
const LOWER_SCALES = [8, 6, 4, 3, 2];
const WINDOW_MS = 1000;
const FEWEST_FRAMES = 4;
const SLOW_FRAME_MS = 24;
/** The frame times of a display, or a battery saver, that runs at 30 Hz whatever is drawn. */
const CAPPED_FRAME_MS = { from: 31, to: 36 };
const FIRST_RETRY_WINDOWS = 20;

const median = (values: number[]) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
const looksCapped = (frameMs: number) => frameMs >= CAPPED_FRAME_MS.from && frameMs <= CAPPED_FRAME_MS.to;

/** Picks the drawable's scale: down a step each slow second, and back up after a long calm. */
export class Governor {
  private readonly ladder: number[];
  private step = 0;
  private frames: number[] = [];
  private windowMs = 0;
  private calmWindows = 0;
  private retryAfter = FIRST_RETRY_WINDOWS;
  private slowMs = SLOW_FRAME_MS;
  private sharpestFrameMs = 0;

  constructor(readonly sharpest: number) {
    this.ladder = [sharpest, ...LOWER_SCALES.filter((scale) => scale < sharpest)];
  }

  get scale(): number {
    return this.ladder[this.step] ?? this.sharpest;
  }

  record(frameMs: number): void {
    this.frames.push(frameMs);
    this.windowMs += frameMs;
    if (this.windowMs < WINDOW_MS || this.frames.length < FEWEST_FRAMES) return;
    const typical = median(this.frames); // one long frame, such as a save, decides nothing
    this.frames = [];
    this.windowMs = 0;
    if (this.step === 0) this.sharpestFrameMs = typical;
    if (typical > this.slowMs) this.slowWindow(typical);
    else this.calmWindow();
  }

  private slowWindow(frameMs: number): void {
    this.calmWindows = 0;
    if (this.step < this.ladder.length - 1) {
      this.step += 1;
    } else if (looksCapped(frameMs) && looksCapped(this.sharpestFrameMs)) {
      this.step = 0; // the lost sharpness bought nothing
      this.slowMs = CAPPED_FRAME_MS.to;
    }
  }

  private calmWindow(): void {
    if (this.step === 0 || ++this.calmWindows < this.retryAfter) return;
    this.step -= 1;
    this.calmWindows = 0;
    this.retryAfter *= 2; // a machine on the edge must not stutter every few seconds
  }
}
