// Each game's fullest screens and the site's menu, at the largest text that a window allows.

import type { Page } from '@playwright/test';
import { Director } from '../../tools/shots/director';
import { SCENES } from '../../tools/shots/scenes';
import { AFTERGLASS_SCENES } from '../../tools/shots/scenes/afterglass';
import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { choose } from './access-settings';
import { AfterglassPage, UPRIGHT_PHONE } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { largeTextFaults, LAYOUTS } from './large-text';

const PHONE = { width: 568, height: 320 };
const DESKTOP = { width: 1280, height: 720 };

interface Tour<Game extends GamePage> {
  name: keyof typeof LAYOUTS;
  Driver: new (page: Page) => Game;
  scene: (name: string) => ((game: Game) => Promise<unknown>) | undefined;
  /** The first is the title. */
  scenes: string;
  phone: typeof PHONE;
}

/** Runs inside the page. The size of each text that is seen, but a headline, which is large already. */
function fontSizes(): [text: string, size: number][] {
  return [...document.querySelectorAll('#shell-ui *:not(h1, #version, .unseen)')]
    .filter((element) => element.firstChild instanceof Text && element.getClientRects().length > 0)
    .map((element): [string, number] => [
      element.id || element.textContent,
      parseFloat(getComputedStyle(element).fontSize),
    ])
    .filter(([, size]) => size > 0);
}

async function check<Game extends GamePage>(page: Page, touch: boolean, tour: Tour<Game>, scenes: string) {
  test.slow();
  await page.setViewportSize(touch ? tour.phone : DESKTOP);
  const game = new tour.Driver(page);
  await game.open('?test&redraw=Infinity');
  await game.hold();
  for (const name of scenes.split(/\s+/)) {
    await choose(page, { textPercent: 100, motion: 'reduced' });
    expect(tour.scene(name), name).toBeDefined();
    await tour.scene(name)?.(game);
    const usual = await page.evaluate(fontSizes);
    await choose(page, { textPercent: 200 });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const large = await page.evaluate(fontSizes);
    const most = (sizes: typeof usual, text: string) =>
      Math.max(...sizes.filter(([each]) => each === text).map(([, size]) => size));
    // A few of the smallest have a floor at the usual size, and a layout for less room has smaller words.
    const stunted = large.filter(([text]) => most(large, text) < (touch ? 1.25 : 1.5) * most(usual, text));
    expect.soft(stunted, `${name} has not grown`).toEqual([]);
    expect.soft(await largeTextFaults(page, LAYOUTS[tour.name], touch), name).toEqual([]);
    if (tour.scenes.startsWith(name)) await checkSheet(page, touch);
  }
}

async function checkSheet(page: Page, touch: boolean): Promise<void> {
  // A key or a mouse would put the touch layout away.
  await page.locator('#site-options').dispatchEvent('click');
  await page.getByRole('tabpanel').waitFor();
  for (const tab of await page.getByRole('tab').all()) {
    await tab.dispatchEvent('click');
    await page.locator('[role=tabpanel] :is(button, h2)').first().waitFor();
    for (const summary of await page.locator('#site-sheet summary').all())
      await summary.dispatchEvent('click');
    expect.soft(await largeTextFaults(page, LAYOUTS.sheet, touch), await tab.innerText()).toEqual([]);
  }
  await page.locator('#menu-close').dispatchEvent('click');
}

const FIRELIGHT: Tour<Director> = {
  name: 'firelight',
  Driver: Director,
  scene: (name) => SCENES[name],
  scenes: `screen-title screen-help screen-menu visitor-feet-3 night2-trader night3-fullest-hud night4-everything
    builds-ways day-before-5 village-lane screen-dawn-held screen-death-with-score menu-new-run-stacked replays-page`,
  phone: PHONE,
};
const CANDLES: Tour<CandlesPage> = {
  name: 'candles',
  Driver: CandlesPage,
  scene: (name) => CANDLES_SCENES[`candles-${name}`],
  scenes: 'title monsters help settings times blowing pause caught-screen viewer',
  phone: PHONE,
};
const AFTERGLASS: Tour<AfterglassPage> = {
  name: 'afterglass',
  Driver: AfterglassPage,
  scene: (name) => AFTERGLASS_SCENES[`afterglass-${name}`],
  scenes: 'intro guide-dusk phase-rite panel-day panel-living panel-settings viewer',
  phone: UPRIGHT_PHONE,
};

test('large text grows and fits on the title, in the menu and in the fullest night @touch', ({ page }) =>
  check(page, true, FIRELIGHT, 'screen-title night3-fullest-hud'));

test('large text grows and fits all through Firelight @both @long', ({ page, hasTouch }) =>
  check(page, hasTouch, FIRELIGHT, FIRELIGHT.scenes));

test('large text grows and fits all through Candles @both @long', ({ page, hasTouch }) =>
  check(page, hasTouch, CANDLES, CANDLES.scenes));

test('large text grows and fits all through Afterglass @both @long', ({ page, hasTouch }) =>
  check(page, hasTouch, AFTERGLASS, AFTERGLASS.scenes));
