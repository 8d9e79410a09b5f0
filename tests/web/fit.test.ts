import { expect, test } from 'vitest';
import { crispPoints, drawableSize, fit } from '../../web/shell/fit';

const ROOM = { width: 320, height: 180 };
const fitted = (width: number, height: number, density = 1) =>
  fit(ROOM, { left: 0, top: 0, width, height }, density);

test('P-DRAW-1: the scale is a whole number where that wastes little', () => {
  expect(fitted(1920, 1080).scale).toBe(6);
  expect(fitted(1920, 969).stage).toEqual({ left: 160, top: 34, width: 1600, height: 900 });
  expect(fitted(1366, 657).scale).toBeCloseTo(3.65);
});

test('under zoom, the whole number is one of device pixels', () => {
  expect(fitted(1536, 760, 1.25).scale * 1.25).toBe(5);
});

test('P-PHONE-1, P-PHONE-2: a phone is filled, at no more than twice its CSS pixels', () => {
  const { stage, sharpest } = fitted(812, 375, 3);
  expect(stage.height).toBe(375);
  expect(drawableSize(ROOM, sharpest)).toEqual({ width: 1333, height: 750 });
  expect(fitted(568, 320, 2).stage.width).toBe(568);
});

test('the room always lies inside its space, in shape and nearly as large as it could be', () => {
  for (const density of [0.67, 1, 1.1, 1.25, 1.5, 2, 2.625, 3]) {
    for (let width = 300; width < 4000; width += 173) {
      for (let height = 200; height < 2400; height += 131) {
        const { stage } = fitted(width, height, density);
        expect(Math.min(stage.left, stage.top)).toBeGreaterThanOrEqual(0);
        expect(Math.max(stage.left + stage.width - width, stage.top + stage.height - height)).toBeLessThan(
          0.01,
        );
        expect(stage.width / stage.height).toBeCloseTo(16 / 9, 1);
        expect(Math.max(stage.width / width, stage.height / height)).toBeGreaterThan(0.87);
      }
    }
  }
});

test('a window of no size still has a drawable', () => {
  expect(drawableSize(ROOM, fitted(0, 0).sharpest)).toEqual(ROOM);
});

test.each([
  [390, 844, 3, 3],
  [412, 915, 2.625, 3],
  [1536, 864, 1.25, 1],
  [1280, 720, 1.5, 2],
  [1920, 1080, 0.5, 1],
  [3840, 2160, 1, 2],
])(
  'A-UI-1: %i x %i at density %f is filled by points of %i device pixels',
  (width, height, density, whole) => {
    const { stage, scale, drawable } = crispPoints({ left: 0, top: 0, width, height }, density);
    expect(scale * density).toBeCloseTo(whole);
    for (const [side, length] of [
      ['width', width],
      ['height', height],
    ] as const) {
      expect(stage[side]).toBeCloseTo(drawable[side] * scale);
      expect(length - stage[side]).toBeGreaterThan(-1e-6);
      expect(length - stage[side]).toBeLessThan(scale);
    }
  },
);
