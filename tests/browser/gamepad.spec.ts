// Each game, played with nothing but a gamepad.

import { Director } from '../../tools/shots/director';
import { AfterglassPage, type Point } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';
import { plugIn, type FakePad } from './pad';

/** Firelight ignores a press until its screen has settled. */
const pressing =
  (game: Director, pad: FakePad) =>
  async (...buttons: Parameters<FakePad['press']>) => {
    await game.frames(40);
    await pad.press(...buttons);
    return game.state();
  };

test('a gamepad plays Firelight from the title, and pauses it when unplugged', async ({ page }) => {
  const game = new Director(page);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open(HELD_QUERY);
  await game.hold();
  expect(scripts.filter((url) => url.includes('/follow-'))).toEqual([]);
  const pad = await plugIn(page);
  expect(scripts.filter((url) => url.includes('/follow-'))).not.toEqual([]);
  const press = pressing(game, pad);

  await pad.choose('#site-options');
  await page.locator('dialog[open]').waitFor();
  for (const tab of ['Sound', 'Controls']) {
    await pad.press('RB');
    await expect(page.getByRole('tab', { name: tab })).toBeFocused();
  }
  await page.locator('#pad-deadZone').focus();
  await pad.press('right');
  await expect(page.locator('#pad-deadZone')).toHaveValue('25');
  await pad.press('B');

  await pad.choose('#newRun');
  expect(await press('A')).toMatchObject({ screen: 'night', phase: 'night' });
  await expect(page.locator('#gather > .ui-key')).toHaveText('Y');
  await press('Back');
  await expect(page.locator('#cards')).toBeVisible();
  await press('B');
  expect(await press('Y')).toMatchObject({ errand: 'wood' });
  expect(await press('Start')).toMatchObject({ paused: true });
  await expect(page.locator('#back')).toHaveCSS('outline-width', '3px');
  expect(await press('A')).toMatchObject({ paused: false });
  await pad.unplug();
  expect(await game.state()).toMatchObject({ paused: true });
  await pad.hold();
  expect(await press('B')).toMatchObject({ paused: false });
});

test('a gamepad signs a score in Firelight, and winds its replay @long', async ({ page }) => {
  const game = new Director(page);
  await game.open(HELD_QUERY);
  await game.hold();
  const pad = await plugIn(page);
  const press = pressing(game, pad);
  await game.survive(1);
  await game.frames(60);
  await pad.choose('#endRun');
  await press('A', 'right', 'A', 'down', 'A', 'A', 'X', 'left', 'A', 'B');
  await expect(page.locator('#initials')).toHaveValue('BLK');
  await pad.choose('#sign');
  await expect(page.getByRole('table')).toContainText('BLK');

  await game.frames(60);
  await pad.choose('#watch-run');
  await press('X');
  await pad.choose('#scrub');
  for (let nudge = 0; nudge < 4; nudge += 1) await press('right');
  const { replay } = await press('right');
  const { t, length, playing } = replay as { t: number; length: number; playing: boolean };
  expect(playing).toBe(false);
  expect(t / length).toBeGreaterThan(0.08);
  expect(await press('B')).toMatchObject({ screen: 'end' });
});

test('A-UI-3: a gamepad gives a job, puts a candle and begins the night in Afterglass @long', async ({
  page,
}) => {
  const game = new AfterglassPage(page);
  await game.open();
  const pad = await plugIn(page);
  const aim = (to: Point) =>
    page.waitForFunction(({ x, y }) => {
      const { left, top, width } = document.getElementById('aim')?.getBoundingClientRect() ?? new DOMRect();
      const [right, down] = [x - left - width / 2, y - top - width / 2];
      const far = Math.hypot(right, down);
      const tilt = far < 3 ? 0 : Math.min(0.21 + far / 300, 1) / far;
      window.setPad([], [right * tilt, down * tilt]);
      return tilt === 0;
    }, to);

  await game.start({ seed: 2 });
  await game.wait(2);
  const { id, job } = (await game.state()).living[0] ?? { id: 0, job: '' };
  await aim(await game.where({ person: id }));
  await pad.press('A');
  await expect(page.locator('#picked')).toBeVisible();
  const open = await page.locator('.room-label.open').first().boundingBox();
  await aim({ x: (open?.x ?? 0) + (open?.width ?? 0) / 2, y: (open?.y ?? 0) + (open?.height ?? 0) / 2 });
  await pad.press('A');
  expect((await game.state()).living[0]?.job).not.toBe(job);

  await pad.press('Start');
  expect(await game.state()).toMatchObject({ panel: 'menu' });
  await pad.press('B');

  await game.pilot({ phase: 'place' });
  await game.call('skip');
  const before = await game.state();
  await pad.press('LB');
  await aim(await game.where({ spot: { level: before.floors - 1, x: 41.5 } }));
  await pad.press('A', 'Y');
  const after = await game.state();
  expect(after.phase).toBe('night');
  expect(Math.abs((after.candles[before.candles.length]?.x ?? 0) - 41.5)).toBeLessThanOrEqual(1);
});

test('a gamepad works the menus of Candles, and a notice that stands in for the game @long', async ({
  page,
  context,
}) => {
  const game = new CandlesPage(page);
  await game.open();
  const pad = await plugIn(page);
  await pad.choose('#open-house');
  await pad.choose('#houseKey');
  await pad.press('A', 'right', 'A', 'B');
  await pad.choose('#namedHouse');
  await expect(page.getByRole('button', { name: 'House: ab', exact: true })).toBeVisible();

  const second = await context.newPage();
  const other = new CandlesPage(second);
  await other.visit();
  await second.locator('[data-notice=otherTab]').waitFor();
  await (await plugIn(second)).press('A');
  await other.ready();
  await expect(page.locator('[data-notice=movedAway]')).toBeVisible();
});
