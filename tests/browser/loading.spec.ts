import type { Page, Route } from '@playwright/test';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const GAME_WASM = /assets\/firelight-(?!synth|annex|cues)[^/]*\.wasm$/;

async function expectFailure(page: Page, words: string | RegExp): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error');
  await expect(page.getByRole('alertdialog')).toContainText(words);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
}

async function tryAgain(game: GamePage): Promise<void> {
  const { page } = game;
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Try again' }).click()]);
  await game.ready();
}

test('a loading bar shows until the game is ready, and a player gets no test hook', async ({
  page,
  game,
}) => {
  const download = new Promise<Route>((arrived) => void page.route(GAME_WASM, arrived));
  await game.visit('');
  const route = await download;
  const bar = page.getByRole('progressbar', { name: 'Loading' });
  await expect(bar).toHaveAttribute('aria-valuenow', '0');
  await expect(page.locator('html')).toHaveAttribute('data-state', 'loading');

  await route.continue();
  await game.ready();
  await expect(bar).toBeHidden();
  await expect(page.locator('#shell-progress')).toHaveAttribute('aria-valuenow', '100');
  await expect(page).toHaveTitle('Firelight');
  expect(await page.evaluate(() => 'game' in window)).toBe(false);
  expect(await page.evaluate(async () => (await document.fonts.load('16px VT323')).length)).toBe(1);
});

const brokenDownloads: Record<string, { answer: (route: Route) => Promise<void>; cause: RegExp }> = {
  'a dropped connection': { answer: (route) => route.abort(), cause: /Failed to fetch/ },
  'a missing file': { answer: (route) => route.fulfill({ status: 404 }), cause: /status 404/ },
  'a web page in its place': {
    answer: (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><h1>Not here</h1>' }),
    cause: /something else in place of the game/,
  },
  'a file cut short': {
    answer: async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 1000) }),
    cause: /1000 bytes arrived/,
  },
};

for (const [fault, { answer, cause }] of Object.entries(brokenDownloads)) {
  test(`a download that meets ${fault} is explained and can be retried`, async ({
    page,
    game,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    await page.route(GAME_WASM, answer, { times: 1 });
    await game.visit();
    await expectFailure(page, 'The download failed');
    await expect(page.getByRole('alertdialog')).toContainText(cause);

    await tryAgain(game);
  });
}

test('a page whose script never arrives still offers to try again', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(/assets\/.*\.js$/, (route) => route.abort(), { times: 1 });
  await game.visit();
  await page.locator('#shell-slow').evaluate((offer) => {
    for (const wait of offer.getAnimations()) wait.finish();
  });
  await page.getByRole('link', { name: 'Try again' }).click();
  await game.ready();
});

test('a browser without WebGL2 is told so', async ({ page, game }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await game.visit();
  await expectFailure(page, 'needs WebGL2');
});

test('a driver that refuses the shaders is not left as a black screen', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/^console: /);
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.compileShader = () => undefined;
  });
  await game.visit();
  await expectFailure(page, 'refused the game');
});

test('a browser without WebAssembly is told so', async ({ page, game }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await game.visit();
  await expectFailure(page, 'needs WebAssembly');
});

test('a crash stops the game, says so, and leaves the save for the retry', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/a broken driver/);
  await game.open();
  await game.hold();
  await game.start({ seed: 1 });
  await game.advance(40);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const saved = await game.state();

  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.viewport = () => {
      throw new Error('a broken driver');
    };
  });
  await expectFailure(page, 'a broken driver');
  await expect(game.state()).rejects.toThrow('The game has stopped');

  await tryAgain(game);
  await game.resumeSavedRun();
  expect(await game.state()).toMatchObject({ hash: saved.hash, paused: true });
});
