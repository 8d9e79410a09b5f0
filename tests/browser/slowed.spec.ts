// The slower game speed, from the setting to the mark on a score.

import type { Page } from '@playwright/test';
import { Director } from '../../tools/shots/director';
import { PAST_ANY_SCENE } from '../../tools/shots/scenes/steps';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

const MARK = 'Slowed to 50%';

async function openAtHalfSpeed(game: GamePage): Promise<void> {
  await game.page.addInitScript(() => {
    // Only the first visit is slowed.
    const speedPercent = localStorage.getItem('test:site:access') === null ? 50 : 100;
    localStorage.setItem('test:site:access', JSON.stringify({ version: 1, speedPercent }));
  });
  await game.open(HELD_QUERY);
  await game.hold();
}

/** Plays four of the player's seconds, which must be two of the game's. */
async function expectHalfSpeed(game: GamePage, ticksPerSecond: number): Promise<void> {
  const before = (await game.state()).tick;
  await game.frames(240);
  expect(Math.abs((await game.state()).tick - before - 2 * ticksPerSecond)).toBeLessThanOrEqual(1);
}

const markOn = (page: Page) => page.getByText(MARK, { exact: true });

test('a slowed run of Firelight is still marked after a reload at full speed', async ({ page }) => {
  const game = new Director(page);
  await openAtHalfSpeed(game);
  await game.start({ seed: 7 });
  await expectHalfSpeed(game, 20);
  await game.reload();
  await game.hold();
  await game.press('back');
  await game.untilNeglectKills();
  await game.call('seek', PAST_ANY_SCENE);
  await expect(markOn(page)).toBeVisible();
  const replay = String((await game.call('replay')).text);
  expect(await game.verify(replay)).toMatchObject({ slowed: { speed_percent: 50 }, drifts: [] });
});

test('a slowed game of Candles is marked on its result and in its replay @long', async ({ page }) => {
  const game = new CandlesPage(page);
  await openAtHalfSpeed(game);
  await game.start({ seed: 1, persona: 'classic' });
  await expectHalfSpeed(game, 60);
  while ((await game.wait(10)).screen === 'play');
  await game.wait(4);
  await expect(markOn(page)).toBeVisible();
  await game.press('watch');
  await expect(page.locator('#viewer')).toContainText(MARK);
});

test('a slowed keep is still marked after a reload at full speed @long', async ({ page }) => {
  const game = new AfterglassPage(page);
  await openAtHalfSpeed(game);
  await game.start({ seed: 1 });
  await expectHalfSpeed(game, 10);
  await game.reload();
  await game.press('intro-saves');
  await expect(markOn(page)).toBeVisible();
});
