import { expect, test } from 'vitest';
import { placeBeside } from '../../web/afterglass/placing';

const PHONE = { left: 0, top: 20, width: 320, height: 548 };
const PLAQUE = { width: 300, height: 120 };

test('a tip stands above its word, or below where there is no room', () => {
  const word = { left: 140, top: 300, width: 40, height: 18 };
  expect(placeBeside(word, PLAQUE, PHONE)).toEqual({ left: 10, top: 154 });
  expect(placeBeside({ ...word, top: 60 }, PLAQUE, PHONE).top).toBe(64);
});

test('wherever its word is, a tip is never clipped', () => {
  for (let left = -20; left < 340; left += 20) {
    for (let top = 0; top < 600; top += 20) {
      const at = placeBeside({ left, top, width: 40, height: 18 }, PLAQUE, PHONE);
      expect(Math.min(at.left, at.top)).toBeGreaterThan(0);
      expect(at.left + PLAQUE.width).toBeLessThan(PHONE.width);
      expect(at.top + PLAQUE.height).toBeLessThan(PHONE.height);
    }
  }
});
