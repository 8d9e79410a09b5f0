// Counts flashes on the real canvas, as tests/firelight/app/flashes.hpp does on a frame's layers.

import type { Page } from '@playwright/test';

const COLUMNS = 48;
const ROWS = 27;

/** With `MEASURE=1`, prints a figure for docs/access.md. */
export function tell(figure: string): void {
  if (process.env.MEASURE) console.log(figure);
}

/**
 * The canvas, after an optional seek, as the mean linear red, green and blue of each cell in turn.
 * The flash limiter acts only if it is told the seconds since the last picture.
 */
export function photograph(page: Page, seconds?: number, sinceLast?: number): Promise<number[]> {
  return page.evaluate(
    async ({ columns, rows, at, gap }) => {
      const SAMPLES = 6;
      const [width, height] = [columns * SAMPLES, rows * SAMPLES];
      const canvas = document.querySelector<HTMLCanvasElement>('#canvas');
      const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      if (!canvas || !copy) throw new Error('There is no canvas.');
      if (at !== undefined) window.game.call('seek', at);
      const drawn = window.game.redraw(gap);
      // WebGL's picture can be read only in the frame that drew it.
      await new Promise(requestAnimationFrame);
      copy.drawImage(canvas, 0, 0, width, height);
      await drawn;

      const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      const table = Array.from({ length: 256 }, (_, byte) => linear(byte / 255) / SAMPLES ** 2);
      const { data } = copy.getImageData(0, 0, width, height);
      const cells = new Array<number>(columns * rows * 3).fill(0);
      for (let pixel = 0; pixel < width * height; pixel += 1) {
        const cell = Math.floor(pixel / width / SAMPLES) * columns + Math.floor((pixel % width) / SAMPLES);
        for (let channel = 0; channel < 3; channel += 1) {
          cells[cell * 3 + channel] =
            (cells[cell * 3 + channel] ?? 0) + (table[data[pixel * 4 + channel] ?? 0] ?? 0);
        }
      }
      return cells;
    },
    { columns: COLUMNS, rows: ROWS, at: seconds, gap: sinceLast },
  );
}

/** Follows one quantity in one cell, and notes the frame of each swing that opposes the one before. */
class Swings {
  frames: number[] = [];
  private low = Infinity;
  private high = -Infinity;
  private direction = 0;

  see(value: number, threshold: number, frame: number, rate: number): void {
    this.low = Math.min(this.low, value);
    this.high = Math.max(this.high, value);
    const rose = this.direction <= 0 && value - this.low >= threshold;
    const fell = this.direction >= 0 && this.high - value >= threshold;
    if (rose || fell) {
      this.direction = rose ? 1 : -1;
      this.low = this.high = value;
      this.frames.push(frame);
    }
    this.frames = this.frames.filter((then) => then > frame - rate);
  }
}

/** Whether a quarter of any region, a third of the screen wide and high, has swung this often. */
function covers(cells: Swings[], swings: number): boolean {
  const [wide, high] = [COLUMNS / 3, ROWS / 3];
  const swinging = cells.flatMap(({ frames }, cell) => (frames.length >= swings ? [cell] : []));
  for (let top = 0; top + high <= ROWS; top += 1) {
    const band = swinging.filter((cell) => cell >= top * COLUMNS && cell < (top + high) * COLUMNS);
    for (let left = 0; left + wide <= COLUMNS; left += 1) {
      const inside = band.filter((cell) => cell % COLUMNS >= left && cell % COLUMNS < left + wide);
      if (4 * inside.length > wide * high) return true;
    }
  }
  return false;
}

export class FlashMeter {
  mostFlashes = 0;
  brightest = 0;
  private frame = 0;
  private readonly rate: number;
  private readonly general = Array.from({ length: COLUMNS * ROWS }, () => new Swings());
  private readonly red = Array.from({ length: COLUMNS * ROWS }, () => new Swings());

  constructor(framesInSecond: number) {
    this.rate = framesInSecond;
  }

  see(cells: number[]): void {
    for (let cell = 0; cell < COLUMNS * ROWS; cell += 1) {
      const [r = 0, g = 0, b = 0] = cells.slice(cell * 3, cell * 3 + 3);
      const luminance = Math.min(0.2126 * r + 0.7152 * g + 0.0722 * b, 0.899);
      this.brightest = Math.max(this.brightest, luminance);
      this.general[cell]?.see(luminance, 0.1, this.frame, this.rate);
      this.red[cell]?.see(r >= 0.8 * (r + g + b) ? (r - g - b) * 320 : 0, 20, this.frame, this.rate);
    }
    while ([this.general, this.red].some((each) => covers(each, this.mostFlashes * 2 + 1)))
      this.mostFlashes += 0.5;
    this.frame += 1;
  }
}
