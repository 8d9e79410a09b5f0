// Candles' screens, measured at each size that the game promises to fit.

import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { accessibilityFaults } from './axe';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { findLayoutFaults } from './layout-faults';

const SIZES = [
  { width: 1280, height: 720, phone: false, long: false },
  { width: 568, height: 320, phone: true, long: false },
  { width: 1920, height: 1080, phone: false, long: true },
  { width: 812, height: 375, phone: true, long: true },
];
const SCREENS = [
  ...'title monsters houses help settings times giant blowing pause caught-screen viewer'.split(' '),
  ...'loading failure ghosts pause drills moment'.split(' ').map((name) => `gamenet-${name}`),
];

const LAYOUT = {
  root: '#candles',
  things:
    'button, a, input, p, h1, h2, h3, td, li, #marks, #advice:not(:empty), #deck, #badge, .readout, .caption, .prompt',
  targets: 'button, a, input, .prompt',
  boxes: '.sheet, button',
  scroller: '.scrolls',
  smallestText: 12,
};

for (const { width, height, phone, long } of SIZES) {
  const tags = `${phone ? ' @touch' : ''}${long ? ' @long' : ''}`;
  test(`C-VIEW-7, C-VIEW-8, G-WEB-5: Candles fits ${width} x ${height}${tags}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const game = new CandlesPage(page);
    await game.open();
    for (const name of SCREENS) {
      const scene = CANDLES_SCENES[`candles-${name}`];
      expect(scene, name).toBeDefined();
      await scene?.(game);
      expect.soft(await page.evaluate(findLayoutFaults, { ...LAYOUT, touch: phone }), name).toEqual([]);
      if (!phone && !long) expect.soft(await accessibilityFaults(page, '#candles'), name).toEqual([]);
    }
  });
}
