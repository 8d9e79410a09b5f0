// What Candles and Afterglass tell a player who cannot hear, or cannot see. senses.spec.ts has Firelight.

import type { Page } from '@playwright/test';
import { choose } from './access-settings';
import { AfterglassPage, UPRIGHT_PHONE } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';

/** Plays on, and answers with all that each selector showed, as its classes or styles and its words. */
const shownDuring = (page: Page, seconds: number, selectors: string[]) =>
  page.evaluate(
    ([frames, wanted]) => {
      const shown = wanted.map((selector) => ({ selector, seen: new Set<string>() }));
      for (let frame = 0; frame < frames; frame += 10) {
        window.game.frames(10);
        for (const { selector, seen } of shown)
          for (const each of document.querySelectorAll(selector))
            seen.add(`${each.className} ${each.getAttribute('style') ?? ''} ${each.textContent}`);
      }
      return shown.map(({ seen }) => [...seen]);
    },
    [seconds * 60, selectors] as const,
  );

test('Candles captions the monster with a bearing, and warns a screen reader of it @long', async ({
  page,
}) => {
  const game = new CandlesPage(page);
  await game.open();
  await game.hold();
  await choose(page, { captions: true });
  await game.start({ seed: 1, persona: 'pathfinder' });
  await expect(page.locator('#warnings')).toHaveAttribute('aria-live', 'assertive');
  const [captions, bearings = [], warnings] = await shownDuring(page, 40, [
    '.caption',
    '.caption .arrow',
    '#warnings > *',
  ]);
  expect(captions).toContainEqual(expect.stringMatching(/steps/i));
  expect(bearings.length).toBeGreaterThan(2);
  expect(warnings).not.toEqual([]);
});

test('Afterglass captions a sound on its side, and tells a screen reader of a crack @long', async ({
  page,
}) => {
  await page.setViewportSize(UPRIGHT_PHONE);
  const game = new AfterglassPage(page);
  await game.open();
  await choose(page, { captions: true });
  await game.call('prefer', { auto_pause: false });
  await game.justBefore({ event: 'cracked', phase: 'night', plan: 'idle' });
  // Only what is out of the picture has a caption.
  await game.press(...Array<string>(8).fill('zoom-in'));
  await game.settle();
  await expect(page.locator('#alerts')).toHaveAttribute('role', 'log');
  const [captions, alerts] = await shownDuring(page, 30, ['#captions .caption', '#alerts > *']);
  expect(captions).toContainEqual(expect.stringMatching(/caption left +The Veil has cracked/));
  expect(alerts).toContainEqual(expect.stringMatching(/crack/i));
});

test('a link that starts a game of Candles offers less flashing, until that has been seen @both @long', async ({
  page,
}) => {
  const game = new CandlesPage(page);
  const offer = page.locator('#forewarning');
  await game.open();
  await expect(offer).toHaveCount(0);
  await game.open(`${HELD_QUERY}&persona=hound`);
  await offer.click();
  await expect(page.getByRole('switch', { name: 'Less flashing' })).toBeVisible();
  await page.addInitScript(() => {
    for (const key of Object.keys(localStorage)) if (key.includes('candles')) localStorage.removeItem(key);
  });
  await game.open(`${HELD_QUERY}&persona=hound`);
  await expect(page.locator('#opening')).toBeAttached();
  await expect(offer).toHaveCount(0);
});
