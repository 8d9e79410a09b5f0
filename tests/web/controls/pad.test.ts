import { afterEach, expect, test, vi } from 'vitest';
import { connectedPads } from '../../../web/controls/pad/polling';
import { Presses } from '../../../web/controls/pad/presses';
import { AT_REST, BUTTONS } from '../../../web/controls/pad/reading';
import { cheapest, costOfStep, type Direction } from '../../../web/controls/pad/spatial';
import { plugged, USUAL } from './plugged';

const [A, DOWN] = [BUTTONS.indexOf('A'), BUTTONS.indexOf('down')];

afterEach(() => vi.unstubAllGlobals());

test('a browser that refuses to be asked, or has no such call, has no gamepads', () => {
  const getGamepads = () => {
    throw new DOMException('Not allowed here.', 'SecurityError');
  };
  for (const navigator of [{ getGamepads }, {}, { getGamepads: () => [null, null] }]) {
    vi.stubGlobal('navigator', navigator);
    expect(connectedPads()).toEqual([]);
  }
});

test('a gamepad without the standard mapping is not heard', () => {
  expect(plugged([0, 0], USUAL, '')([1, 1], [A])).toEqual(AT_REST);
});

test('an axis that rests off its centre is at rest there, and still goes all the way', () => {
  const read = plugged([0.35, 0]);
  expect(read([0.35, 0], [], 5000)).toEqual(AT_REST);
  expect([1, -1].map((raw) => read([raw, 0]).left.right)).toEqual([1, -1]);
  read([0, 0], [], 6000); // on its way back
  expect(read([0.35, 0], [], 6016)).toEqual(AT_REST);
});

test('an axis that is first seen far out counts only once it has moved', () => {
  const read = plugged([0, -1]);
  expect(read([0, -1], [], 5000)).toEqual(AT_REST);
  expect(read([0, 0])).toEqual(AT_REST);
  expect(read([0, -1]).left.down).toBe(-1);
});

test('a thumb that lay on the stick at first leaves no drift', () => {
  const read = plugged([0.4, 0]);
  read([0, 0], [], 100);
  expect(read([0, 0], [], 400)).toEqual(AT_REST);
});

test('the dead zone and the sensitivity change a light push, and never full tilt', () => {
  const push = (tilt: number, feel: object) => plugged([0, 0], { ...USUAL, ...feel })([tilt, 0]).left.right;
  expect([20, 30].map((deadZone) => push(0.25, { deadZone }))).toEqual([0.25, 0]);
  expect([50, 200].map((sensitivity) => push(0.25, { sensitivity }))).toEqual([0.0625, 0.5]);
  expect([50, 200].map((sensitivity) => push(1, { sensitivity }))).toEqual([1, 1]);
  expect(push(NaN, {})).toBe(0);
});

test('a held direction repeats, and a held button does not', () => {
  const [read, presses] = [plugged(), new Presses()];
  const at = (now: number) => presses.take(read([0, 0], [A, DOWN]), true, now);
  expect([0, 399, 400, 519, 520].map(at)).toEqual([['A', 'down'], [], ['down'], [], ['down']]);
  presses.stopRepeating();
  expect(at(9000)).toEqual([]);
});

test('the stick is the d-pad, does not chatter at its edge, and presses nothing while it steers', () => {
  const [read, presses] = [plugged(), new Presses()];
  const tilt = (right: number, counts = true, now = 0) => presses.take(read([right, 0]), counts, now);
  expect([0.5, 0.65, 0.55, 0.65, 0.3, -1].flatMap((right) => tilt(right))).toEqual(['right', 'left']);
  expect([tilt(1, false), tilt(1, true, 9000)]).toEqual([[], []]);
});

test('the focus keeps to its row and its column, and crosses to what is out of line', () => {
  const box = (left: number, top: number, width = 100) => ({
    left,
    top,
    right: left + width,
    bottom: top + 40,
  });
  const boxes = { a: box(0, 0), b: box(300, 0), c: box(110, 50), wide: box(0, 100, 400), far: box(900, 400) };
  const step = (from: keyof typeof boxes, direction: Direction) =>
    cheapest(Object.entries(boxes), ([, to]) => costOfStep(boxes[from], to, direction))?.[0];
  expect([step('a', 'right'), step('b', 'down'), step('wide', 'up')]).toEqual(['b', 'wide', 'c']);
  expect([step('wide', 'down'), step('a', 'up'), step('a', 'left')]).toEqual(['far', undefined, undefined]);
});
