import { expect, test } from './fixture';
import { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';
import { SubjectPage } from './subject-page';
import { CANDLES, FIRELIGHT } from './subjects';

for (const subject of [FIRELIGHT, CANDLES]) {
  test(`P-PHONE-1: an upright phone pauses ${subject.name} behind the rotate prompt @touch`, async ({
    page,
  }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    const before = await game.playSome(0.5);
    expect(before.paused).toBe(false);
    await page.setViewportSize({ width: 375, height: 812 });
    await expect(page.getByRole('alertdialog')).toContainText('Turn your screen sideways');
    await page.keyboard.press('Escape'); // would go on, if the game could hear it
    await game.expectWaitingAt(before);

    await page.setViewportSize({ width: 812, height: 375 });
    await expect(page.getByRole('alertdialog')).toBeHidden();
    await game.expectWaitingAt(before);
    await expect.poll(async () => (await page.locator('#canvas').boundingBox())?.height).toBe(375);
  });
}

test('a second tab waits, takes the run over, and can hand it back', async ({ page, game, context }) => {
  await game.open(HELD_QUERY);
  await game.hold();
  await game.start({ seed: 1 });
  await game.advance(33);
  const { hash } = await game.state();

  const second = new GamePage(await context.newPage());
  await second.visit(HELD_QUERY);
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
  await game.open(HELD_QUERY);
  await new GamePage(await context.newPage()).open(HELD_QUERY);
  await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');
});

test('a device too slow to get the lock in time is not told of another tab', async ({ page, game }) => {
  await page.addInitScript(() => {
    AbortSignal.timeout = () => AbortSignal.abort();
  });
  await game.open(HELD_QUERY);
  await expect(page.locator('#newRun')).toBeVisible();
});
