// GameNet in the page, through the real worker and the shipped model.

import { CandlesPage, type Place } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';

interface Dream {
  ghost: { kidApart: number };
}

test('C-DEV-3, G-WEB-1, G-WEB-2, G-CORE-5: GameNet is played by keyboard, and only by its worker', async ({
  page,
  expectedErrors,
}) => {
  const { keyboard } = page;
  const game = new CandlesPage(page);
  await game.open(`${HELD_QUERY}&mode=gamenet&persona=pathfinder&key=7&at=10,21&debug&ghost`);
  await expect(page.locator('#badge')).toHaveText('GameNet');
  await game.hold(false);

  await test.step('in real time, the kid runs, and glides between rows', async () => {
    await keyboard.down('KeyD');
    await page.waitForFunction(() => {
      const { kid, kidDrawn } = window.game.state() as unknown as Record<'kid' | 'kidDrawn', Place>;
      return kidDrawn[0] > 11 && kid[0] - kidDrawn[0] > 0.05;
    });
    await keyboard.up('KeyD');
    await expect(page.locator('#debug')).toContainText(/[1-9]\d*\.\d steps a second/);
    await game.hold();
  });

  await test.step("the rows are near the rules', and not the same", async () => {
    await game.stage({ kid: [10, 21], monster: [35, 1.5] });
    await keyboard.down('KeyD');
    const { kid, gamenet } = await game.wait(1);
    await keyboard.up('KeyD');
    expect((kid as Place)[0]).toBeCloseTo(13, 0);
    expect((gamenet as Dream).ghost.kidApart).toBeGreaterThan(0);
    expect((gamenet as Dream).ghost.kidApart).toBeLessThan(0.3);
  });

  await test.step('a candle is blown out, with its prompt, its mark and its caption', async () => {
    await game.stage({ kid: [22.3, 12.9], monster: [1.5, 21] });
    await expect(page.locator('#act')).toContainText('Hold to blow it out');
    await keyboard.down('KeyE');
    expect(await game.wait(2)).toMatchObject({ world: 'gamenet', score: 1, counts: false });
    await keyboard.up('KeyE');
    await expect(page.locator('.mark.out')).toHaveCount(1);
    await expect(page.locator('.caption').first()).toBeVisible();
  });

  await test.step('G-WEB-5: without its worker the game stops, and a retry goes on from there', async () => {
    expectedErrors.push(/on purpose/);
    const { tick, kid } = await game.state();
    const [worker] = page.workers();
    await worker?.evaluate(() => {
      setTimeout(() => {
        throw new Error('on purpose');
      });
    });
    await expect(page.locator('#failure-page')).toContainText('on purpose');
    expect(await game.wait(1)).toMatchObject({ tick, kid });
    await keyboard.press('Enter');
    await expect(page.locator('#pause-page')).toBeVisible();
    await keyboard.press('Escape');
    expect((await game.wait(0.5)).tick).toBeGreaterThan(tick);
  });

  await test.step('it ends in a catch, which leaves no replay', async () => {
    await game.stage({ kid: [10, 21], monster: [11.5, 21] });
    expect(await game.wait(6)).toMatchObject({ screen: 'end', outcome: 'caught' });
    await expect(page.locator('#ending')).toContainText('sets no record');
    await expect(page.locator('#watch')).toHaveCount(0);
    await keyboard.press('r');
    expect(await game.state()).toMatchObject({ screen: 'play', world: 'gamenet', tick: 0 });
  });

  await test.step('G-WEB-5: a model that is not there is explained, and Classic is offered', async () => {
    expectedErrors.push(/404/);
    expect(await game.start({ mode: 'gamenet', model: 'absent' })).toMatchObject({ page: 'failure' });
    await expect(page.locator('#failure-page')).toContainText('absent');
    await page.getByRole('button', { name: 'Play Classic' }).click();
    expect(await game.wait(5)).toMatchObject({ screen: 'play', world: 'classic' });
    await expect(page.locator('#badge')).toHaveCount(0);
  });
});

test('G-WEB-1: the network runs, and a candle is blown out, in each engine @engines @long', async ({
  page,
}) => {
  const game = new CandlesPage(page);
  await game.open(`${HELD_QUERY}&mode=gamenet&persona=pathfinder&key=7&at=22.3,12.9`);
  await page.waitForSelector('#badge', { timeout: 100_000 }); // WebKit is slow to build the network.
  await game.stage({ kid: [22.3, 12.9], monster: [1.5, 21] });
  await expect(page.locator('#act')).toContainText('Hold to blow it out');
  await page.keyboard.down('KeyE');
  expect(await game.wait(2)).toMatchObject({ world: 'gamenet', score: 1 });
  await page.keyboard.up('KeyE');
});
