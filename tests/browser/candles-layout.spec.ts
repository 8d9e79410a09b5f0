// Candles' screens, measured at each size that the game promises to fit.

import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { accessibilityFaults } from './axe';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';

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

/** Runs inside the page, so it can use nothing from this file. */
function findFaults(touch: boolean): string[] {
  const SLACK = 1;
  const faults: string[] = [];
  const nameOf = (element: Element) => element.id || `"${element.textContent.slice(0, 24)}"`;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const things =
    'button, a, input, p, h1, h2, h3, td, li, #marks, #advice:not(:empty), #deck, #badge, .readout, .caption, .prompt';
  const shown = [...document.querySelectorAll(`#candles :is(${things})`)]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0)
    .filter(
      ({ element, box }) =>
        box.bottom <= (element.closest('.scrolls')?.getBoundingClientRect().bottom ?? Infinity),
    );

  for (const [index, { element, box }] of shown.entries()) {
    const name = nameOf(element);
    if (Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > SLACK)
      faults.push(`${name} is clipped`);
    if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(`${name} is too small to read`);
    if (touch && element.matches('button, a, input, .prompt') && Math.min(box.width, box.height) < 43.9)
      faults.push(`${name} is too small to tap`);
    for (const other of shown.slice(index + 1)) {
      if (!element.contains(other.element) && overlap(box, other.box))
        faults.push(`${name} overlaps ${nameOf(other.element)}`);
    }
  }
  for (const box of document.querySelectorAll('#candles :is(.sheet, button)')) {
    if (Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth) > SLACK)
      faults.push(`part of ${nameOf(box)} is out of sight`);
  }
  return faults;
}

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
      expect.soft(await page.evaluate(findFaults, phone), name).toEqual([]);
      if (!phone && !long) expect.soft(await accessibilityFaults(page, '#candles'), name).toEqual([]);
    }
  });
}
