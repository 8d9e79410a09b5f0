import { expect, test } from 'vitest';
import { Gestures, type Point } from '../../web/shell/gestures';

const FINGER = { byFinger: true };
const at = (x: number, y = 0): Point => ({ x, y });

function watched() {
  const seen = {
    taps: [] as [Point, boolean][],
    zooms: [] as [number, Point][],
    moved: at(0),
    hover: at(-1) as Point | undefined,
  };
  const gestures = new Gestures({
    tap: (point, byFinger) => seen.taps.push([point, byFinger]),
    hover: (point) => (seen.hover = point),
    drag: (right, down) => (seen.moved = at(seen.moved.x + right, seen.moved.y + down)),
    zoom: (steps, about) => seen.zooms.push([steps, about]),
  });
  const steps = () => seen.zooms.reduce((sum, [each]) => sum + each, 0);
  return { seen, gestures, steps };
}

test('A-UI-4: a tap acts on release, where it began, though the finger rolls', () => {
  const { seen, gestures } = watched();
  gestures.down(1, at(50, 60), FINGER);
  gestures.move(1, at(56, 64), FINGER);
  expect(seen.taps).toEqual([]);
  gestures.up(1);
  expect(seen).toMatchObject({ taps: [[at(50, 60), true]], moved: at(0) });
});

test('A-UI-4: a drag pans by all of its way, and is no tap even if it comes back', () => {
  const { seen, gestures } = watched();
  gestures.down(1, at(50));
  for (const x of [52, 56, 90]) gestures.move(1, at(x));
  expect(seen).toMatchObject({ moved: at(40), hover: undefined });
  gestures.move(1, at(50));
  gestures.up(1);
  expect(seen).toMatchObject({ taps: [], moved: at(0) });
});

test('a cancelled press, another button and a second finger never tap', () => {
  const { seen, gestures } = watched();
  gestures.down(1, at(0));
  gestures.cancel(1);
  gestures.up(1);
  gestures.down(1, at(0), { primary: false });
  gestures.up(1);
  gestures.down(2, at(0), FINGER);
  gestures.down(3, at(90), FINGER);
  gestures.up(3);
  gestures.up(2);
  expect(seen.taps).toEqual([]);
});

test('only a mouse hovers', () => {
  const { seen, gestures } = watched();
  gestures.move(1, at(7));
  gestures.move(2, at(9), FINGER);
  expect(seen.hover).toEqual(at(7));
});

test('A-UI-4: a pinch zooms in whole steps about its middle, and undoes itself', () => {
  const { seen, gestures, steps } = watched();
  const spread = (half: number) => {
    gestures.move(1, at(200 - half), FINGER);
    gestures.move(2, at(200 + half), FINGER);
  };
  gestures.down(1, at(150), FINGER);
  gestures.down(2, at(250), FINGER);
  for (let half = 51; half <= 100; half += 1) spread(half);
  expect(seen.zooms.map(([each]) => each)).toEqual([1, 1, 1]);
  for (const [, about] of seen.zooms) expect(Math.abs(about.x - 200)).toBeLessThan(1);
  expect(seen.moved).toEqual(at(0));
  for (let half = 99; half >= 49; half -= 1) spread(half);
  expect(steps()).toBe(0);
});

test('two fingers that move together pan, and the one that stays goes on without a jump', () => {
  const { seen, gestures } = watched();
  gestures.down(1, at(100), FINGER);
  gestures.down(2, at(200), FINGER);
  gestures.move(1, at(100, 20), FINGER);
  gestures.move(2, at(200, 20), FINGER);
  gestures.up(1);
  gestures.move(2, at(200, 25), FINGER);
  expect(seen).toMatchObject({ moved: at(0, 25), zooms: [] });
});

test('A-UI-4: each notch of a wheel is a step, however far the browser says that it goes', () => {
  for (const [notch, gapMs] of [
    [4, 300],
    [100, 20],
    [360, 20],
  ] as const) {
    const { seen, gestures } = watched();
    for (const turn of [0, 1, 2]) gestures.wheel(-notch, at(5), turn * gapMs);
    expect(seen.zooms).toEqual(Array(3).fill([1, at(5)]));
  }
});

test('a trackpad’s stream of small turns is gathered into steps', () => {
  const scrolled = watched();
  const pinched = watched();
  for (let event = 0; event < 50; event += 1) {
    scrolled.gestures.wheel(5, at(0), event * 16);
    pinched.gestures.wheel(-1, at(0), event * 16, { pinched: true });
  }
  expect([scrolled.steps(), pinched.steps()]).toEqual([-3, 2]);
});
