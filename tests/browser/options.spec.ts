// The site's menu, and the settings that the shell applies itself.

import type { Page } from '@playwright/test';
import { choose, openOptions } from './access-settings';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';

const QUERY = '?test&redraw=Infinity';

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

const animated = (page: Page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('#shell-ui *')].filter(
        (each) => getComputedStyle(each).animationName !== 'none',
      ).length,
  );

/** Runs before the page. Once `window.name` is a number, each frame is said to come that many milliseconds on. */
function paceFrames(): void {
  const request = requestAnimationFrame.bind(window);
  let [real, told] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== real) told += Number(window.name) || now - real;
      real = now;
      callback(told);
    });
}

/** The ticks that go by in 20 frames of a tenth of a second, which is as long as the test's machine needs. */
const ticksInTwoSeconds = (game: GamePage) =>
  game.page.evaluate(async () => {
    window.name = '100';
    await new Promise(requestAnimationFrame);
    const before = window.game.state().tick;
    window.game.hold(false);
    for (let frame = 0; frame < 20; frame += 1) {
      await new Promise(requestAnimationFrame);
      window.game.hold(true);
      window.game.advance(0);
      window.game.hold(frame === 19);
    }
    return window.game.state().tick - before;
  });

test('the sheet offers less flashing first, keeps the keys from the game, and its settings hold', async ({
  page,
  game,
}) => {
  await page.addInitScript(paceFrames);
  await game.open(QUERY);
  await game.hold();
  const sheet = page.getByRole('dialog', { name: 'Options' });
  await page.getByRole('button', { name: 'Less flash and shake?' }).press('Enter');
  await expect(page.getByRole('tab', { name: 'Picture' })).toBeFocused();
  await press(page, 'ArrowDown', 'Space', 'ArrowDown', 'ArrowRight', 'm');
  await expect(page.getByRole('switch', { name: 'Less flashing' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Less' })).toBeChecked();
  for (let stop = 0; stop < 7; stop += 1) {
    await press(page, 'Tab');
    await expect(sheet.locator(':focus')).toHaveCount(1);
  }
  await press(page, 'Escape');
  await expect(sheet).toBeHidden();
  await expect(page.locator('#site-options')).toBeFocused();
  await expect(page.getByRole('button', { name: 'Less flash and shake?' })).toBeHidden();
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'true');

  await game.start({ seed: 1 });
  await game.send('stoke');
  await press(page, 'Escape');
  expect(await animated(page)).toBe(0);
  await choose(page, { motion: 'full' });
  expect(await animated(page)).toBeGreaterThan(0);
  await openOptions(page, 'Play');
  await page.getByRole('radio', { name: '50%' }).click();
  await press(page, 'Escape');
  expect((await game.state()).paused, 'that Escape was not also the game’s').toBe(true);
  await press(page, 'Escape');
  expect(await ticksInTwoSeconds(game)).toBeCloseTo(20, -0.5);

  await game.reload();
  await openOptions(page);
  await expect(page.getByRole('switch', { name: 'Less flashing' })).toBeChecked();
});

test("Candles' own switches and the sheet's agree, and less motion stills every style sheet @long", async ({
  page,
}) => {
  const candles = new CandlesPage(page);
  await candles.open();
  await openOptions(page);
  await page.getByRole('switch', { name: 'Less flashing' }).click();
  await page.getByRole('radio', { name: 'Less' }).click();
  await press(page, 'Escape');
  await candles.press('open-settings');
  for (const id of ['#toggle-flashes', '#toggle-shaking'])
    await expect(page.locator(id)).toHaveAttribute('aria-pressed', 'false');
  expect(await animated(page)).toBe(0);
  await candles.press('toggle-flashes', 'toggle-shaking');
  expect(await animated(page)).toBeGreaterThan(0);

  await new AfterglassPage(page).open();
  await openOptions(page);
  await expect(page.getByRole('switch', { name: 'Less flashing' })).not.toBeChecked();
  await expect(page.getByRole('radio', { name: 'Full' })).toBeChecked();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animated(page)).toBeGreaterThan(0);
  await page.getByRole('radio', { name: 'As my device' }).click();
  await press(page, 'Escape');
  await expect.poll(() => animated(page)).toBe(0);
});

test('the game plays on when the sheet cannot be fetched or storage is blocked, and says so @long', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Blocked.', 'SecurityError');
      },
    }),
  );
  await page.route(/\/sheet-[\w-]+\.js$/, (route) => route.abort());
  await game.open(QUERY);
  await page.locator('#site-options').click();
  const reload = page.getByRole('button', { name: /did not load/ });
  await reload.waitFor();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), reload.click()]);
  await game.ready();
  await openOptions(page);
  await page.getByRole('radio', { name: '150%' }).click();
  await expect(page.locator('#menu-unsaved')).toContainText('not saving');
  await expect(page.locator('html')).toHaveAttribute('data-text', 'large');
});
