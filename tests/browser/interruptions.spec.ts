import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { GamePage } from './game-page';

async function startRunning(game: GamePage): Promise<void> {
  await game.open();
  await game.start({ seed: 1 });
  await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(0);
}

/** Paused, and still at the same tick after a second's worth of frames. */
async function expectStill(game: GamePage): Promise<void> {
  const { tick } = await game.state();
  await game.frames(60);
  expect(await game.state()).toMatchObject({ paused: true, tick });
}

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a hidden page pauses, and stays paused when it is shown again', async ({ page, game }) => {
  await startRunning(game);
  await setHidden(page, true);
  await setHidden(page, false);
  await expectStill(game);
});

test('a window that loses the focus pauses', async ({ page, game }) => {
  await startRunning(game);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectStill(game);
});

test('P-PHONE-1: an upright phone pauses behind the rotate prompt @touch', async ({ page, game }) => {
  await startRunning(game);
  await page.setViewportSize({ width: 375, height: 812 });
  await expect(page.getByRole('alertdialog')).toContainText('Turn your screen sideways');
  await page.keyboard.press('Escape'); // would go on, if the game could hear it
  await expectStill(game);

  await page.setViewportSize({ width: 812, height: 375 });
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expectStill(game);
  await expect.poll(async () => (await page.locator('#canvas').boundingBox())?.height).toBe(375);
});

test('a lost WebGL context pauses, and the same picture returns with it', async ({ page, game }) => {
  await game.open();
  await game.hold();
  await game.start({ seed: 1 });
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const picture = async () => {
    await game.redraw();
    return page.screenshot({ style: '#shell-ui { display: none }' });
  };
  const before = await picture();

  const context = await page
    .locator('#canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
    );
  await context.evaluate((extension) => extension?.loseContext());
  await expect(page.getByRole('alertdialog')).toContainText('The picture went out');
  await context.evaluate((extension) => extension?.restoreContext());
  await expect(page.getByRole('alertdialog')).toBeHidden();

  expect((await picture()).equals(before)).toBe(true);
  await expectStill(game);
});

test('a second tab waits, takes the run over, and can hand it back', async ({ page, game, context }) => {
  await game.open();
  await game.hold();
  await game.start({ seed: 1 });
  await game.advance(33);
  const { hash } = await game.state();

  const second = new GamePage(await context.newPage());
  await second.visit();
  await expect(second.page.getByRole('alertdialog')).toContainText('open in another tab');
  await second.page.getByRole('button', { name: 'Play here' }).click();
  await second.ready();
  await second.resumeSavedRun();
  expect(await second.state()).toMatchObject({ hash, paused: true });
  await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');

  // The first tab's older run must not be saved over this one as that tab unloads.
  await second.hold();
  await second.start({ seed: 2 });
  await second.advance(77);
  const later = await second.state();
  await page.getByRole('button', { name: 'Play here' }).click();
  await expect(second.page.getByRole('alertdialog')).toContainText('moved to another tab');
  await game.ready();
  await game.resumeSavedRun();
  expect(await game.state()).toMatchObject({ hash: later.hash });
});

test('without Web Locks the newest tab plays and the other stops', async ({ page, game, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
  await game.open();
  await new GamePage(await context.newPage()).open();
  await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');
});

test('a device too slow to get the lock in time is not told of another tab', async ({ page, game }) => {
  await page.addInitScript(() => {
    AbortSignal.timeout = () => AbortSignal.abort();
  });
  await game.open();
  await expect(page.locator('#newRun')).toBeVisible();
});
