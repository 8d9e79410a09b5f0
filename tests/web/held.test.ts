import { expect, test } from 'vitest';
import { heldByThumb, heldOnKeyboard, heldOnPad, NOTHING, together } from '../../web/candles/held';
import { Latch } from '../../web/candles/latch';
import { fill } from '../../web/shell/fit';
import { plugged } from './controls/plugged';

const down = (...codes: string[]) => codes.map((code) => ({ code, key: code }));
const keys = (...codes: string[]) => heldOnKeyboard(down(...codes), {});
const pad = (axes: number[], ...held: number[]) => heldOnPad(plugged()(axes, held));

test('C-IN: keys make a stick of length 1 at most, and opposites cancel', () => {
  expect(keys('KeyW', 'ArrowUp')).toEqual({ ...NOTHING, down: -1 });
  expect(keys('KeyA', 'ArrowRight')).toEqual(NOTHING);
  const { right, down } = keys('KeyD', 'KeyS');
  expect([right, down].map((axis) => axis.toFixed(4))).toEqual(['0.7071', '0.7071']);
  expect(keys('Space', 'KeyQ', 'ShiftRight')).toEqual({
    right: 0,
    down: 0,
    first: true,
    second: true,
    shoulder: true,
  });
});

test('C-IN: a gamepad has a dead zone of 0.2, and two buttons for each deed', () => {
  expect(pad([0.14, -0.14])).toEqual(NOTHING);
  expect(pad([0.2, 0])).toEqual({ ...NOTHING, right: 0.2 });
  expect(pad([])).toEqual(NOTHING);
  for (const buttons of [
    [0, 1, 4],
    [2, 3, 6],
  ])
    expect(pad([0, 0], ...buttons)).toMatchObject({ first: true, second: true, shoulder: true });
});

test('a key that is given to another action no longer does what it did, even as a second key', () => {
  const moved = { KeyQ: 'Space', KeyW: 'KeyI' };
  expect(heldOnKeyboard(down('Space', 'KeyW'), moved)).toEqual({ ...NOTHING, second: true });
  for (const code of ['KeyI', 'ArrowUp'])
    expect(heldOnKeyboard(down(code), moved)).toEqual({ ...NOTHING, down: -1 });
});

test('a latch holds from one press to the next, and only while it is allowed', () => {
  const latch = new Latch();
  const follow = (allowed: boolean, ...downs: boolean[]) => downs.map((each) => latch.follow(each, allowed));
  expect(follow(true, true, true, false, true, false)).toEqual([true, true, true, false, false]);
  expect(follow(true, true, false)).toEqual([true, true]);
  expect(follow(false, false, true, false)).toEqual([false, true, false]);
  expect(follow(true, false)).toEqual([false]);
});

test('a thumb rests, creeps and runs as it moves out', () => {
  expect(heldByThumb(3, 3)).toEqual(NOTHING);
  expect(heldByThumb(0, -20)).toEqual({ ...NOTHING, down: -1, shoulder: true });
  expect(heldByThumb(40, 0)).toEqual({ ...NOTHING, right: 1 });
});

test('two devices at once are no faster than one', () => {
  expect(together([keys('KeyD'), pad([1, 0], 0)])).toEqual({ ...NOTHING, right: 1, first: true });
});

test('a picture that fills the window keeps its shape, and a limit on its pixels', () => {
  const drawable = (width: number, height: number, density: number) =>
    fill({ width: 320, height: 180 }, { left: 0, top: 0, width, height }, density).drawable;
  expect(drawable(3840, 2160, 1)).toEqual({ width: 1600, height: 900 });
  expect(drawable(812, 375, 3)).toEqual({ width: 1624, height: 750 });
  expect(drawable(0, 0, 1)).toEqual({ width: 1, height: 1 });
});
