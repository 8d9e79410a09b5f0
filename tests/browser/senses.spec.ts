// Firelight's first night, by a screen reader alone and by the picture alone. Neither player may ask the hook for
// anything but a seed and the passing of time.

import type { Page } from '@playwright/test';
import { Director } from '../../tools/shots/director';
import { seated } from '../../tools/shots/scenes/steps';
import { EarPlayer } from './ear-player';
import { EyePlayer } from './eye-player';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

const SEED = 1;
const MORE_SEEDS = [2, 3, 4];

/** Software GL pays for every pixel. */
test.use({ viewport: { width: 640, height: 360 } });
/** A night is some thousand calls to the page. */
test.slow();

async function open(game: GamePage): Promise<void> {
  await game.open(HELD_QUERY);
  await game.hold();
}

/** From here on the hook tells nothing and does nothing for the player. */
async function muteHook(game: GamePage): Promise<void> {
  await game.page.evaluate(() => {
    const { start, advance, redraw } = window.game as Record<
      keyof typeof window.game,
      (given?: unknown) => unknown
    >;
    const mute = (call: typeof start) => (given: unknown) => void call(given);
    Object.assign(window, { game: { start: mute(start), advance: mute(advance), redraw } });
  });
}

async function turnOnByEar(page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' }); // animations would only take the cores from the test
  expect(await page.locator('body').ariaSnapshot()).toContain('Choose Options, then Play, then Play by ear.');
  await page.getByRole('button', { name: 'Options' }).press('Enter');
  const sheet = page.getByRole('dialog');
  await sheet.getByRole('tab', { name: 'Play' }).press('Enter');
  await sheet.getByRole('switch', { name: 'Play by ear' }).press('Space');
  await page.keyboard.press('Escape');
  await expect(sheet).toBeHidden();
}

async function turnOffSound(page: Page): Promise<void> {
  await page.keyboard.press('m');
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
}

test('dawn is reached from the accessibility tree alone', async ({ page, game }) => {
  await open(game);
  await muteHook(game);
  await turnOnByEar(page);
  await game.start({ seed: SEED });
  await expect(page.getByRole('application', { name: 'The cabin' })).toBeFocused();
  const player = new EarPlayer(page);
  const end = await player.playNight();
  expect(end).toMatch(/^Dawn\./);
  await expect(page.getByRole('heading', { name: 'Dawn' })).toBeVisible();
  for (const tell of [/Eyes in the trees/, /Burn her, F\./])
    expect(player.transcript.join('\n')).toMatch(tell);
});

test('dawn is reached from the picture and captions alone, with the sound off', async ({ page, game }) => {
  await open(game);
  await muteHook(game);
  await turnOffSound(page);
  await game.start({ seed: SEED });
  const player = new EyePlayer(page);
  expect(await player.playNight()).toContain('Go on to');
  expect(player.sighted.hunter).toBeGreaterThan(0);
});

for (const [sense, Player, prepare, dawn] of [
  ['ear', EarPlayer, turnOnByEar, /^Dawn\./],
  ['eye', EyePlayer, turnOffSound, /Go on to/],
] as const) {
  // Few nights have one, and which do depends on every move before her knock. If she stays, dawn is death.
  test(`by ${sense} alone, a false stranger is known by her eyes and sent away`, async ({ page }) => {
    const game = new Director(page);
    await open(game);
    await prepare(page);
    await game.cabin(7, seated({ is_false: true, speaks_in: 160 }), { time: 8000 });
    await muteHook(game);
    const player = new Player(page);
    expect(await player.playNight()).toMatch(dawn);
    if (player instanceof EarPlayer) expect(player.transcript.join('\n')).toContain('Her eyes shine red');
    else expect(player.sighted.redEyes).toBeGreaterThan(0);
  });

  test(`by ${sense} alone, most nights end in a dawn @long`, async ({ page, game }) => {
    await open(game);
    await muteHook(game);
    await prepare(page);
    const ends: string[] = [];
    for (const seed of MORE_SEEDS) {
      await game.start({ seed });
      ends.push(await new Player(page).playNight());
    }
    const lost = ends.filter((end) => !dawn.test(end));
    expect(lost.length, lost.join('\n\n')).toBeLessThanOrEqual(1);
  });
}
