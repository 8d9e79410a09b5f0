// Afterglass's screens, measured at each size that the game promises to fit.

import type { Page } from '@playwright/test';
import { AFTERGLASS_SCENES } from '../../tools/shots/scenes/afterglass';
import { AfterglassPage, UPRIGHT_PHONE } from './afterglass-page';
import { accessibilityFaults } from './axe';
import { expect, test } from './fixture';
import { findLayoutFaults } from './layout-faults';

const LAYOUT = {
  root: '#afterglass',
  things: 'button, a, input, textarea, p, h1, h2, h3, h4, th, td, li',
  targets: 'button, a, input, textarea',
  boxes: '.leaf, button',
  scroller: '.leaf, #guide-words',
  covers: '#question, #drawer:is(.records, .menu, .season), .leaf > .tabs, #reckoning',
  smallestText: 14,
};

/** Those with controls that no other has, or with the most of them. */
const FULLEST = 'intro guide-dusk phase-rite panel-day panel-living panel-settings eclipse viewer'.split(' ');
const ALL = Object.keys(AFTERGLASS_SCENES)
  .map((name) => name.replace('afterglass-', ''))
  .filter((name) => !/^(card|season|unlit|fall)\b/.test(name));

/** axe is slow, so it gets the size where most must scroll. sweep.spec.ts gives it the desktop. */
const RUNS: { width: number; height: number; touch: boolean; scenes: string[]; axe?: true }[] = [
  { ...UPRIGHT_PHONE, touch: true, scenes: FULLEST, axe: true },
  { ...UPRIGHT_PHONE, touch: true, scenes: ALL },
  { width: 320, height: 568, touch: true, scenes: ALL, axe: true },
  { width: 812, height: 375, touch: true, scenes: ALL },
  { width: 568, height: 320, touch: true, scenes: ALL },
  { width: 1280, height: 720, touch: false, scenes: ALL },
  { width: 1920, height: 1080, touch: false, scenes: ALL },
];

/** Runs inside the page. Scrolls the open panel on by most of its height, and answers whether it moved. */
function scrollOn(): boolean {
  const leaf = document.querySelector('.leaf');
  const before = leaf?.scrollTop;
  leaf?.scrollBy({ top: 0.6 * leaf.clientHeight, behavior: 'instant' });
  return leaf?.scrollTop !== before;
}

async function faultsOnShow(page: Page, touch: boolean): Promise<string[]> {
  const faults = new Set<string>();
  do {
    for (const fault of await page.evaluate(findLayoutFaults, { ...LAYOUT, touch })) faults.add(fault);
  } while (await page.evaluate(scrollOn));
  return [...faults];
}

// Nothing is measured while it slides in.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { width, height, touch, scenes, axe } of RUNS) {
  const which = scenes === FULLEST ? 'the fullest screens fit' : 'every screen fits';
  const tags = `${touch ? ' @touch' : ''}${scenes === FULLEST ? '' : ' @long'}`;
  const also = axe ? ', and axe finds nothing' : '';
  test(`A-UI-2, A-UI-4: ${which} ${width} x ${height}${also}${tags}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const game = new AfterglassPage(page);
    await game.open();
    for (const name of scenes) {
      const scene = AFTERGLASS_SCENES[`afterglass-${name}`];
      expect(scene, name).toBeDefined();
      await scene?.(game);
      if (axe) expect.soft(await accessibilityFaults(page, LAYOUT.root), name).toEqual([]);
      expect.soft(await faultsOnShow(page, touch), name).toEqual([]);
    }
  });
}
