// The daily night and house, and their cards, on a site with no boards. The fixture fails any request that leaves it.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';
import { SubjectPage } from './subject-page';
import { CANDLES, FIRELIGHT } from './subjects';

// 23:30 on the last day of October, when it is already November in UTC.
test.use({ timezoneId: 'America/Chicago', permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => page.clock.setFixedTime('2026-11-01T04:30Z'));

/** Saves and copies the card of the game that has just ended. */
async function takeCard(page: Page) {
  await page.locator('#open-card').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#card-save').click()]);
  const { width, height, data, channels } = decode(readFileSync(await download.path()));
  const row = Array.from({ length: 900 }, (_, x) => data[(460 * width + 90 + x) * channels + 1]);
  expect([width, height]).toEqual([1080, 1350]);
  expect(new Set(row).size, "the game's picture is on it").toBeGreaterThan(10);
  await page.locator('#card-copy').click();
  await expect(page.locator('#card-said')).toHaveText(/Copied/);
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  return { name: download.suggestedFilename(), lines };
}

test("tonight's night has a card whose link leads to the same night, and nothing shows of the boards", async ({
  page,
  baseURL,
}) => {
  const game = new SubjectPage(page, FIRELIGHT);
  const dieInTheDark = async () => {
    await page.locator('#tonightsNight').click();
    await game.send('stoke');
    await game.advance(9000);
    return (await game.state()).hash;
  };
  await game.open();
  for (const way of ['page-newRun', 'back', 'board']) await page.locator(`#${way}`).click();
  await expect(page.locator('#site-boards')).toBeEmpty();
  await page.locator('#back').click();

  const hash = await dieInTheDark();
  await expect(page.locator('#site-rank')).toBeEmpty();
  const { name, lines } = await takeCard(page);
  expect(name).toBe('firelight-2026-10-31-card.png');
  expect(lines).toEqual([
    'Firelight: The night of 2026-10-31',
    expect.stringMatching(/^💀⬛⬛⬛⬛ \d+:\d\d pm, night 1$/),
    'The dark closes',
    `${baseURL ?? ''}?night=2026-10-31`,
  ]);
  for (const way of ['menu-close', 'toTitle']) await page.locator(`#${way}`).click();

  await page.clock.setFixedTime('2026-11-05T18:00Z');
  await game.open(`${HELD_QUERY}&night=2026-10-31`);
  expect(await dieInTheDark()).toBe(hash);
});

test("tonight's house has a card that is shared with its link @long", async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    const share = ({ files = [], text }: ShareData) =>
      Promise.resolve(void (document.title = `${files[0]?.type ?? ''} ${text ?? ''}`));
    Object.assign(navigator, { canShare: () => true, share });
  });
  const game = new SubjectPage(page, CANDLES);
  await game.open();
  await page.locator('#tonight').click();
  await expect(page).toHaveURL(/house=2026-10-31/);
  await game.advance(18_000);
  const { name, lines } = await takeCard(page);
  expect(name).toBe('candles-2026-10-31-card.png');
  expect(lines).toEqual([
    'Candles: Pathfinder, in the house of 2026-10-31',
    expect.stringMatching(/^(🕯️){6} 0 of 6 candles in /),
    expect.any(String),
    `${baseURL ?? ''}candles/?house=2026-10-31`,
  ]);
  await page.locator('#card-share').click();
  await expect(page).toHaveTitle(`image/png ${lines.join(' ')}`);
});
