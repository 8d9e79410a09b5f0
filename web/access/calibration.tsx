import { brightened } from './fields';
import { pictureWords } from './words';

const WIDTH = 96;
const HEIGHT = 16;

/** The left eye of each watcher, and how brightly it shines at most. The right eye is its mirror. */
const WATCHERS = [
  { at: 16, shine: 12, eye: ['.233....', '2444432.', '24411443', '.3411444', '..23332.'] },
  { at: 48, shine: 40, eye: ['..2332..', '.344443.', '.441144.', '.341143.', '..2332..'] },
  { at: 80, shine: 120, eye: ['32......', '34432...', '2441443.', '.3414444', '..23332.'] },
];
const TONES: Partial<Record<string, number>> = { 2: 0.45, 3: 0.75, 4: 1 };
const AMBER = [1, 0.86, 0.55];

function paint(canvas: HTMLCanvasElement | null, brightness: number): void {
  const brush = canvas?.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!brush) return;
  for (const { at, shine, eye } of WATCHERS) {
    for (const [y, row] of eye.entries()) {
      for (const [x, tone] of Array.from(row).entries()) {
        const channels = AMBER.map((share) => brightened(share * shine * (TONES[tone] ?? 0), brightness));
        brush.fillStyle = `rgb(${channels.join()})`;
        for (const column of [at - 10 + x, at + 9 - x]) brush.fillRect(column, 6 + y, 1, 1);
      }
    }
  }
}

/** Three pairs of eyes in the dark, through the same curve as the game's picture. */
export function Calibration({ brightness }: { brightness: number }) {
  return (
    <canvas
      id="access-calibration"
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={pictureWords.calibration}
      ref={(canvas) => paint(canvas, brightness)}
    />
  );
}
