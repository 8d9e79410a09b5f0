import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';

/** Catching fire peaks far above this; the wind and the music alone stay below it. */
const IGNITION_PEAK = 0.2;
const LIMITER_CEILING = 0.85;

const probe = (page: Page) => page.evaluate(() => window.game.audio());

async function playsTheFire(page: Page, game: GamePage) {
  await game.open();
  expect((await probe(page)).state).toBe('waiting');
  await page.keyboard.press('q');
  await expect.poll(async () => (await probe(page)).frames).toBeGreaterThan(0);

  await game.start({ seed: 1 });
  await game.send('stoke');
  let loudest = 0;
  await expect
    .poll(async () => (loudest = Math.max(loudest, (await probe(page)).peak)))
    .toBeGreaterThan(IGNITION_PEAK);
  expect(loudest).toBeLessThan(LIMITER_CEILING);

  await page.keyboard.press('m');
  await expect.poll(async () => (await probe(page)).state).toBe('suspended');
}

test('P-SND-1: the first key starts the worklet, which plays the fire, and M silences it', async ({
  page,
  game,
}) => {
  await playsTheFire(page, game);
});

test('without AudioWorklet, as over plain HTTP, the page plays the sound itself', async ({ page, game }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'AudioWorkletNode'));
  await playsTheFire(page, game);
});
