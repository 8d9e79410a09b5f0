import type { Page, Route } from '@playwright/test';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { undrawn } from './undrawn';

test.beforeEach(({ context }, { title }) => (title.includes('looks') ? undefined : undrawn({ context })));

const ANNEX = /assets\/firelight-annex-[^/]*\.wasm$/;
const CUES = /assets\/firelight-cues-[^/]*\.wasm$/;

const notice = (page: Page) => page.getByRole('alertdialog');
const tickOf = async (game: GamePage) => (await game.state()).tick;

/** Opens the page, and gives the annex's request, which is left unanswered. */
async function openWithoutAnnex(page: Page, game: GamePage): Promise<Route> {
  const request = new Promise<Route>((arrived) => void page.route(ANNEX, arrived));
  await game.visit();
  await game.ready();
  return request;
}

async function expectClockStopped(page: Page, game: GamePage): Promise<void> {
  const { hash } = await game.state();
  await page.keyboard.press('s');
  await game.frames(60);
  expect((await game.state()).hash).toBe(hash);
}

test('nothing is fetched on demand until the page is ready', async ({ page, game }) => {
  const states: (string | null)[] = [];
  for (const file of [ANNEX, CUES]) {
    await page.route(file, async (route) => {
      states.push(await page.locator('html').getAttribute('data-state'));
      await route.continue();
    });
  }
  await game.visit('');
  await expect.poll(() => states).toEqual(['ready', 'ready']);
});

test('the first night plays without the annex, and looks the same with it', async ({ page, game }) => {
  const request = await openWithoutAnnex(page, game);
  await game.start({ seed: 1 });
  await expect.poll(() => tickOf(game)).toBeGreaterThan(5);
  await expect(notice(page)).toHaveCount(0);

  await game.hold();
  const picture = async () => {
    await game.redraw();
    return page.locator('#canvas').screenshot({ style: '#shell-ui { display: none }' });
  };
  const before = await picture();
  await request.continue();
  await game.whole();
  expect((await picture()).equals(before)).toBe(true);
});

test('a later night waits for a slow annex with the clock stopped @both', async ({ page, game }) => {
  const request = await openWithoutAnnex(page, game);
  await game.start({ seed: 1, night: 3 });
  await expect(notice(page)).toContainText('still downloading');
  await expect(notice(page).getByRole('progressbar')).toBeVisible();
  await expectClockStopped(page, game);
  const waited = await tickOf(game);

  await request.continue();
  await expect(notice(page)).toHaveCount(0);
  await expect.poll(() => tickOf(game)).toBeGreaterThan(waited);
});

test('a death waits for the annex, and none of its scene is missed', async ({ page, game }) => {
  const request = await openWithoutAnnex(page, game);
  await game.start({ seed: 1 });
  await game.stage({ phase: 'dead', demise: { cause: 'dark' } });
  await expect(notice(page)).toContainText('still downloading');
  await game.frames(1200);
  await game.hold();
  await request.continue();
  await expect(notice(page)).toHaveCount(0);
  expect(await game.state()).toMatchObject({ screen: 'deathScene' });
});

const faults: Record<string, [RegExp, (route: Route) => Promise<void>]> = {
  'a dropped connection': [ANNEX, (route) => route.abort()],
  'a file cut short': [ANNEX, (route) => route.fulfill({ body: Buffer.from('\0asm') })],
  'a failing server': [CUES, (route) => route.fulfill({ status: 503 })],
};

for (const [fault, [file, answer]] of Object.entries(faults)) {
  test(`after ${fault} the game says so, and a retry loses nothing`, async ({
    page,
    game,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    await page.route(file, answer);
    await game.visit();
    await game.ready();
    await game.start({ seed: 1, night: 2 });
    await expect(notice(page)).toContainText('The download failed');
    await expectClockStopped(page, game);
    const { hash } = await game.state();

    // From here on requests are held, so that only the button can have changed the notice.
    const request = new Promise<Route>((arrived) => void page.route(file, arrived));
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(notice(page)).toContainText('still downloading');
    await page.unroute(file, answer);
    await (await request).continue();
    await expect(notice(page)).toHaveCount(0);
    expect(await game.state()).toMatchObject({ hash, paused: true });
  });
}

test('a failure that nobody waits for is retried without a word', async ({ page, game, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(ANNEX, (route) => route.abort(), { times: 2 });
  const arrival = page.waitForResponse(ANNEX);
  await game.visit();
  await game.ready();
  await game.start({ seed: 1 });
  await arrival;
  await expect(notice(page)).toHaveCount(0);
  expect(await game.state()).toMatchObject({ paused: false });
});

test('an annex that a new release took away is mended by a reload, with the run kept', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(ANNEX, (route) => route.fulfill({ status: 404 }));
  await game.visit();
  await game.ready();
  await game.start({ seed: 1 });
  await game.stage({ phase: 'dead', demise: { cause: 'dark' } });
  await expect(notice(page)).toContainText('may have been updated');
  await game.start({ seed: 2 });
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const { hash } = await game.state();

  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Load again' }).click()]);
  await game.ready();
  await game.resumeSavedRun();
  expect(await game.state()).toMatchObject({ hash });
});
