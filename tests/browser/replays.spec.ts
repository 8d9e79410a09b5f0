import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';

const SIM = process.env.FIRELIGHT_SIM ?? 'build/native/sim';

interface Watched {
  t: number;
  length: number;
  playing: boolean;
  speed: number;
  marks: { t: number }[];
  verdict: { hash: string };
}

const watched = async (game: GamePage) => (await game.state()).replay as Watched;
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** Lets the fire die, and answers with the hash once the death screen is up. */
async function die(game: GamePage): Promise<string> {
  await game.hold();
  await game.start({ seed: 1 });
  await game.advance(2000);
  const { screen, hash } = await game.state();
  expect(screen).toBe('death');
  return hash;
}

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('P-REP-5: an exported run opens again, and sim agrees with it', async ({ game, page }) => {
  await game.open();
  await game.hold();
  await game.start({ seed: 3, bot: 'strong' });
  const { hash } = await game.advance(1500);
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  expect(download.suggestedFilename()).toBe('firelight-normal-night1-unfinished-0.json');
  const file = await download.path();
  expect(JSON.parse(execFileSync(SIM, ['replay', file, '--json'], { encoding: 'utf8' }))).toMatchObject({
    hash,
  });

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Title').click();
  await button(page, 'Replays').click();
  await page.keyboard.press('o');
  await (await chooser).setFiles(file);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Night 1, 10:00 pm');
  expect((await game.call('seek', 1000)).replay).toMatchObject({ hash, playing: false });
  await page.keyboard.press('Escape');
  await expect(page.locator('#replays-page')).toBeVisible();
});

test('P-REP-5: the last run can be watched after a reload', async ({ game, page }) => {
  await game.open();
  const hash = await die(game);
  await button(page, 'Title').click();
  await page.evaluate(() => window.game.stored());
  await game.reload();
  await button(page, 'Replays').click();
  await button(page, /your last run.*taken by the dark/i).click();
  expect((await watched(game)).verdict.hash).toBe(hash);
});

test('P-REP-5: without IndexedDB the last run lasts for the visit, and the page says so', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
  });
  await game.open();
  const hash = await die(game);
  await button(page, 'Title').click();
  await button(page, 'Replays').click();
  await expect(page.locator('#replays-note')).toContainText('keeps no replays');
  await button(page, /watch your last run/i).click();
  expect((await watched(game)).verdict.hash).toBe(hash);
});

test('P-REP-1: a dropped file plays, or says why it will not', async ({ game, page }) => {
  await game.open();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const sample = readFileSync('tests/data/firelight/replay-1.json', 'utf8');
  await drop(page, '<i>cut.json', sample.slice(0, 900));
  await expect(page.locator('#complaint')).toContainText(/"<i>cut.json".*it is cut short/);
  await drop(page, 'huge.json', sample.repeat(100));
  await expect(page.locator('#complaint')).toContainText('it is larger than');
  await button(page, 'Back').click();
  await expect(page.locator('#title')).toBeAttached();

  await drop(page, 'old.json', sample);
  await expect(page.getByRole('slider')).toBeVisible();
  await expect.poll(async () => (await watched(game)).t).toBeGreaterThan(0);
  expect(await stored()).toBe(before);
});

test("P-REP-2: a finger opens a bot's record, and works the viewer @touch", async ({ game, page }) => {
  await game.open();
  await game.hold();
  await button(page, 'Replays').tap();
  await button(page, /on hard, no shed/).tap();
  await button(page, 'Pause').tap();
  await button(page, 'Faster').tap();
  await button(page, 'Next mark').tap();
  const { marks, length, ...now } = await watched(game);
  expect(now).toMatchObject({ t: marks[1]?.t, playing: false, speed: 2 });

  await game.frames(30);
  await page.getByRole('slider').tap();
  expect((await watched(game)).t / length).toBeCloseTo(0.5, 1);
  await expect(page.locator('#time-in-run')).toContainText('Night 3');
  await button(page, 'Leave').tap();
  await expect(page.locator('#replays-page')).toBeVisible();
});
