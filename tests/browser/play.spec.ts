// A first night as a person plays it. Every act is a real key press or tap; the hook only lets time go by.

import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';

const SECOND = 20;

/** Works the control with this id: by its key on a desktop, by a tap on a phone. */
type Work = (id: string, key: string) => Promise<void>;

function hands(page: Page, touch: boolean): Work {
  return async (id, key) => {
    await expect(page.locator(`#${id}`)).toBeVisible();
    if (touch) await page.locator(`#${id}`).tap();
    else await page.keyboard.press(key);
  };
}

/** Tends the fire and the woodpile until someone knocks. */
async function keepHouse(game: GamePage, work: Work): Promise<void> {
  for (let seen = await game.state(); seen.talk === 'none'; seen = await game.state()) {
    expect(seen.screen).toBe('night');
    const home = seen.errand === 'none';
    if (home && Number(seen.fire) < 3 && Number(seen.pile) > 0) await work('stoke', 's');
    if (home && Number(seen.pile) < 2) await work('gather', 'g');
    await game.advance(3 * SECOND);
  }
  await game.advance(SECOND);
}

test('light the fire, make a trip, build, answer the door, die, read the hint, retry @both @engines', async ({
  page,
  game,
  hasTouch,
}) => {
  const work = hands(page, hasTouch);
  await game.open();
  await game.hold();

  await test.step('light the fire', async () => {
    await work('newRun', 'Enter');
    await expect(page.locator('#gather')).toBeHidden();
    await work('stoke', 's');
    await expect(page.locator('#store-wood')).toHaveText('5/25');
  });

  await test.step('make a trip', async () => {
    await work('gather', 'g');
    await expect(page.locator('#runBack')).toBeVisible();
    await game.advance(6 * SECOND);
    await expect(page.locator('#store-wood')).toHaveText(/^(8|9|10)\/25$/);
  });

  await test.step('build a trap', async () => {
    await work(hasTouch ? 'ember-traps' : 'builds', 'b');
    await expect(page.locator('#buildTrap')).toContainText('6 logs');
    await game.advance(SECOND);
    await work('buildTrap', '1');
    await game.advance(SECOND);
    expect(await game.state()).toMatchObject({ traps: 1 });
  });

  await test.step('answer the door', async () => {
    await keepHouse(game, work);
    await expect(page.getByRole('dialog', { name: "A woman's voice" })).toBeVisible();
    await expect(page.locator('#approach')).toContainText(/footsteps|footprints lead/);
    await work('keepShut', '2');
    await expect(page.locator('#caption-door')).toContainText('footsteps, going away');
  });

  await test.step('let the fire die', async () => {
    while ((await game.state()).screen === 'night') await game.advance(SECOND);
    await game.advance(2 * SECOND);
    await work('skip', 'Escape');
    await game.advance(SECOND);
  });

  await test.step('read the hint and retry', async () => {
    await expect(page.locator('#died-at')).toHaveText(/^1[12]:\d0 [ap]m, night 1$/);
    await expect(page.locator('#lesson')).toContainText(/smolders|stomach/);
    await expect(page.locator('#tally')).toContainText('1 night, 0 dawns');
    await work('retry', 'r');
    await expect(page.locator('#stoke')).toContainText('Light the fire');
  });
});

test('the night runs by itself, and the menu stops it @engines', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(5);

  await page.keyboard.press('Escape');
  const { tick } = await game.state();
  await game.frames(60);
  expect(await game.state()).toMatchObject({ tick, paused: true });

  await page.getByRole('button', { name: 'Go on' }).click();
  await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(tick);
});

test('a double tap on the first button lights the fire and does nothing else @both', async ({
  page,
  game,
}) => {
  await game.open();
  await game.hold();
  await page.locator('#newRun').click();
  await page.locator('#stoke').dblclick({ delay: 100 });
  expect(await game.state()).toMatchObject({ fire: 2, pile: 5, hunger: 25, errand: 'none' });
});
