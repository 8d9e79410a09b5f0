import { globSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { CandlesPage, type Place } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';
import { nativeVerdict } from './native';
import { plugIn } from './pad';

/** Software GL pays for every pixel. */
const SMALL = { width: 568, height: 320 };
const FAR_CORNER: Place = [1.5, 21];

/** One way of playing. A hold lasts until the function that it answers with is called. */
interface Hands {
  choose(id: string): Promise<void>;
  goEast(creeping: boolean): Promise<() => Promise<void>>;
  act(): Promise<() => Promise<void>>;
}

function onKeys({ keyboard }: Page): Hands {
  const hold = async (...keys: string[]) => {
    for (const key of keys) await keyboard.down(key);
    return async () => {
      for (const key of keys) await keyboard.up(key);
    };
  };
  return {
    choose: (id) => keyboard.press(id === 'retry' ? 'r' : 'Enter'),
    goEast: (creeping) => (creeping ? hold('Shift', 'KeyD') : hold('ArrowRight')),
    act: () => hold('KeyE'),
  };
}

async function onGlass(page: Page): Promise<Hands> {
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints }).then(() => undefined);
  return {
    choose: (id) => page.locator(`#${id}`).tap(),
    goEast: async (creeping) => {
      await touch('touchStart', { x: 100, y: 200 });
      await touch('touchMove', { x: creeping ? 125 : 150, y: 200 });
      await expect(page.locator('#stick')).toHaveCSS('--stick-right', creeping ? '25px' : '50px');
      return () => touch('touchEnd');
    },
    act: async () => {
      const box = await page.locator('#act').boundingBox();
      if (!box) throw new Error('There is no button to act with.');
      await touch('touchStart', { x: box.x + box.width / 2, y: box.y + box.height / 2 });
      await expect(page.locator('#act')).toHaveAttribute('data-held');
      return () => touch('touchEnd');
    },
  };
}

/** Runs inside the page. Draws a frame, and answers with GL's error code and the share of it that is lit. */
async function drawFrame(): Promise<{ error?: number; lit: number }> {
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  const drawn = window.game.redraw();
  await new Promise((resolve) => requestAnimationFrame(resolve)); // the same frame, before it is cleared
  const [width, height] = [gl?.drawingBufferWidth ?? 0, gl?.drawingBufferHeight ?? 0];
  const pixels = new Uint8Array(4 * width * height);
  gl?.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  await drawn;
  const lit = pixels.filter((level, index) => index % 4 === 0 && level > 60).length;
  return { error: gl?.getError(), lit: lit / (width * height) };
}

test.use({ viewport: SMALL });

test('C-IN-1, C-VIEW-8: a player blows out a candle, hides, is caught and tries again @both @engines', async ({
  page,
  hasTouch,
}) => {
  const game = new CandlesPage(page);
  await game.open();
  const hands = hasTouch ? await onGlass(page) : onKeys(page);
  const holdFor = async (seconds: number, hold: Promise<() => Promise<void>>) => {
    const release = await hold;
    const state = await game.wait(seconds);
    await release();
    return state;
  };

  await hands.choose('play');
  await hands.choose('skip');
  const { screen, kid } = await game.wait(1.4);
  expect(screen).toBe('play');
  const crept = await holdFor(0.3, hands.goEast(true));
  expect(crept.running).toBe(false);
  expect((crept.kid as Place)[0]).toBeGreaterThan((kid as Place)[0] + 0.3);
  expect(await holdFor(0.3, hands.goEast(false))).toMatchObject({ running: true });

  const { candles, wardrobes } = await game.plan();
  await game.stage({ kid: candles[4], monster: FAR_CORNER });
  await expect(page.locator('#act')).toContainText('Hold to blow it out');
  if (!hasTouch) {
    await game.wait(0.5);
    const { error, lit } = await page.evaluate(drawFrame);
    expect(error).toBe(0);
    expect(lit).toBeGreaterThan(0.05);
  }
  expect(await holdFor(1.6, hands.act())).toMatchObject({ score: 1 });
  await expect(page.locator('.mark.out')).toHaveCount(1);

  await game.stage({ kid: wardrobes[2], monster: FAR_CORNER });
  expect(await holdFor(0.5, hands.act())).toMatchObject({ hidden: true });
  expect(await holdFor(0.1, hands.act())).toMatchObject({ hidden: false });

  await game.stage({ monster: wardrobes[2] });
  expect(await game.wait(1.6)).toMatchObject({ screen: 'end', outcome: 'caught' });
  await expect(page.getByRole('dialog')).toContainText('1 of 6 candles');
  await hands.choose('retry');
  expect(await game.state()).toMatchObject({ screen: 'play', tick: 0, score: 0 });
});

test('C-IN-3: losing the focus lets go and pauses, a gamepad plays on, and M mutes both games', async ({
  page,
  game: firelight,
}) => {
  const game = new CandlesPage(page);
  await game.open();
  const candlesPath = new URL(page.url()).pathname;
  const { kid } = await game.start({ seed: 1 });
  await page.keyboard.down('KeyD');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await game.wait(1)).toMatchObject({ paused: true, tick: 0 });

  const pad = await plugIn(page);
  await pad.hold('A');
  expect(await game.wait(0.5)).toMatchObject({ paused: false, tick: 30, kid });
  await pad.tilt([1, 0]);
  expect(await game.wait(0.3)).toMatchObject({ running: true });
  await game.hold(false);
  await expect.poll(async () => (await page.evaluate(() => window.game.audio())).peak).toBeGreaterThan(0);
  await game.start({ seed: 1 });
  await pad.press('Start');
  expect(await game.state()).toMatchObject({ page: 'pause' });

  await page.keyboard.press('m');
  await firelight.open(HELD_QUERY);
  await expect(page.locator('#sound')).toHaveAttribute('aria-pressed', 'false');
  const address = await page.getByRole('link', { name: /Candles/ }).getAttribute('href');
  expect(new URL(address ?? '', page.url()).pathname).toBe(candlesPath);
});

test('C-DEV-4: a bot game has one hash in Chromium and natively, and a stored win replays', async ({
  page,
}, info) => {
  const game = new CandlesPage(page);
  await game.open(`${HELD_QUERY}&watch=demo:1`);
  await page.keyboard.press(']');
  await expect(page.locator('#speed')).toHaveText('2×');
  const download = page.waitForEvent('download');
  await page.locator('#export').click();
  const exported = info.outputPath('exported.json');
  await (await download).saveAs(exported);
  const verdict = nativeVerdict(exported);
  expect(verdict.drifts).toEqual([]);
  await expect(page.locator('#dossier')).toContainText(String(verdict.hash));

  const wins = globSync('tests/data/candles/*won*.json');
  expect(wins).not.toEqual([]);
  for (const file of wins) {
    const native = nativeVerdict(file);
    expect(await game.verify(readFileSync(file, 'utf8'))).toEqual(native);
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(page.locator('#speed')).toHaveText('1×');
    for (const key of [']', ']', ']']) await page.keyboard.press(key);
    const end = await game.advance(Math.ceil(Number(native.ticks) / 8) + 1);
    expect(end).toMatchObject({ screen: 'watch', outcome: 'won', score: 6, hash: native.hash });
  }
});
