import { expect, test } from 'vitest';
import { Governor } from '../../web/shell/governor';

/** Plays on a machine whose frame time depends on the scale; answers with each scale used, in order. */
function play(governor: Governor, seconds: number, frameMs: (scale: number) => number): number[] {
  const scales = [governor.scale];
  for (let played = 0; played < seconds * 1000;) {
    const took = frameMs(governor.scale);
    played += took;
    governor.record(took);
    if (governor.scale !== scales.at(-1)) scales.push(governor.scale);
  }
  return scales;
}

const softwareGl = (scale: number) => Math.max(16.7, 2 * scale * scale);

test('a fast machine keeps full sharpness through single long frames', () => {
  let frame = 0;
  expect(play(new Governor(6), 60, () => (++frame % 50 === 0 ? 400 : 16.7))).toEqual([6]);
});

test('a slow machine steps down until it keeps up', () => {
  expect(play(new Governor(6), 10, softwareGl)).toEqual([6, 4, 3]);
});

test('the scale never goes under 2, or above what the screen shows', () => {
  expect(play(new Governor(4.2), 60, () => 500)).toEqual([4.2, 4, 3, 2]);
  expect(play(new Governor(1.8), 60, () => 500)).toEqual([1.8]);
});

test('a display that runs at 30 Hz gets its sharpness back for good', () => {
  expect(play(new Governor(4), 600, () => 33.3)).toEqual([4, 3, 2, 4]);
});

test('sharpness returns after a busy spell', () => {
  const governor = new Governor(6);
  play(governor, 2, () => 50);
  expect(play(governor, 120, () => 16.7)).toEqual([3, 4, 6]);
});

test('a machine on the edge tries a sharper picture ever more rarely', () => {
  const governor = new Governor(4);
  const tries = (seconds: number) =>
    play(governor, seconds, softwareGl).filter((scale) => scale === 4).length;
  expect(tries(300)).toBeLessThanOrEqual(4);
  expect(tries(300)).toBeLessThanOrEqual(1);
});
