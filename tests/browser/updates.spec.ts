// Two releases, served in turn. The second has none of the first's scripts or modules.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { GamePage } from './game-page';
import {
  expect,
  expectKept,
  expectSound,
  expectToPlay,
  forgetHttpCache,
  openAppPage,
  openGame,
  test,
} from './host';

const buildIn = (folder: string) =>
  /data-build="(\w+)"/.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.[1];
const buildOf = (page: Page) => page.locator('html').getAttribute('data-build');
const offerOn = (page: Page) => page.getByRole('button', { name: 'New version: update' });

/** A page looks for a release when the network comes back. */
const reconnect = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function keptBuilds(page: Page): Promise<string[]> {
  const names = await page.evaluate(() => caches.keys());
  return names.filter((name) => name.startsWith('site:app:')).map((name) => name.replace(/.*:/, ''));
}

async function takeUpdate(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent('load'), offerOn(page).click()]);
  await new GamePage(page).whole();
}

test('an update is taken at a title, and leaves a run in another tab on its own build', async ({
  context,
  page,
  host,
  nextRelease,
}) => {
  const [old, next] = [buildIn(host.folder), buildIn(nextRelease)];
  await openGame(page, host, 'candles');
  await expectKept(page, 'candles');
  const tab = await context.newPage();
  const run = await openGame(tab, host, 'afterglass');
  await expectKept(tab, 'afterglass');
  await expectToPlay(run);
  await page.evaluate(() => caches.open('a-neighbour'));

  host.folder = nextRelease;
  await forgetHttpCache(page);
  await reconnect(page);
  await takeUpdate(page);
  await expectKept(page, 'candles');
  expect([await buildOf(page), await buildOf(tab)]).toEqual([next, old]);
  await expect(offerOn(tab)).toHaveCount(0);

  await test.step('the run goes on, and still gets the files that the host has deleted', async () => {
    const scripts = await tab.evaluate(() =>
      Promise.all(
        [...document.scripts].filter(({ src }) => src).map(async ({ src }) => (await fetch(src)).status),
      ),
    );
    expect(scripts).toEqual([200]);
    expect(await run.advance(1)).toMatchObject({ tick: 13 });
  });

  await test.step('offline, that game opens in the new build with its save, and the old build goes', async () => {
    const { hash } = await run.state();
    await host.goDown(page);
    await run.reload();
    await run.hold();
    expect(await buildOf(tab)).toBe(next);
    await expect.poll(() => keptBuilds(tab)).toEqual([next]);
    expect(await tab.evaluate(() => caches.has('a-neighbour'))).toBe(true);
    await tab.getByRole('button', { name: /continue/i }).click();
    expect(await run.state()).toMatchObject({ hash });
  });
});

test('half an update changes nothing, and a whole one waits for the run to end @long', async ({
  page,
  host,
  nextRelease,
}) => {
  const old = buildIn(host.folder);
  const game = await openGame(page, host, 'firelight');
  await expectKept(page, 'firelight');

  host.folder = nextRelease;
  host.mishaps.set(/annex/, 'cut');
  await openAppPage(page);
  await page.getByRole('button', { name: 'Check now' }).click();
  await expect(page.locator('#app-update-hint')).toContainText('could not be fetched');
  await host.goDown(page);
  await openGame(page, host, 'firelight');
  expect(await buildOf(page)).toBe(old);
  await expectToPlay(game);

  host.down = false;
  host.mishaps.clear();
  await reconnect(page);
  await page.keyboard.press('Escape');
  await openAppPage(page);
  await expect(page.locator('#app-update-hint')).toContainText('You can take it on the title screen');
  await expect(page.getByRole('button', { name: /update/i })).toHaveCount(0);

  await game.reload();
  expect(await buildOf(page)).toBe(old);
  await page.locator('#toTitle').click();
  await takeUpdate(page);
  expect(await buildOf(page)).toBe(buildIn(nextRelease));
  await game.hold();
  await expectToPlay(game);
  await expectSound(page);
});

test('a game first opened in a newer release brings the kept ones along @long', async ({
  page,
  host,
  nextRelease,
}) => {
  await openGame(page, host, 'afterglass');
  await expectKept(page, 'afterglass');
  host.folder = nextRelease;
  await openGame(page, host, 'candles');
  await expectKept(page, 'candles');
  await expect(offerOn(page)).toHaveCount(0);
  await page.waitForFunction(async () => !(await navigator.serviceWorker.ready).waiting);

  await host.goDown(page);
  await expectToPlay(await openGame(page, host, 'afterglass'));
  expect(await buildOf(page)).toBe(buildIn(nextRelease));
});

test('GameNet plays offline once downloaded, and an update fetches neither its runtime nor its model @long', async ({
  page,
  host,
  nextRelease,
}) => {
  const large = () => host.asked.filter((file) => /ort-wasm|\.onnx$/.test(file));
  const expectToDream = async () => {
    const game = await openGame(page, host, 'candles');
    await expectToPlay(game, { mode: 'gamenet' });
    expect(await game.state()).toMatchObject({ world: 'gamenet', page: 'none' });
  };
  await expectToDream();
  await page.keyboard.press('Escape');
  await expectKept(page, 'gamenet');
  await host.goDown(page);
  await expectToDream();

  host.down = false;
  host.folder = nextRelease;
  await openGame(page, host, 'candles');
  await page.locator('#pause-page #toTitle').click();
  await takeUpdate(page);
  await host.goDown(page);
  await expectToDream();
  expect(await buildOf(page)).toBe(buildIn(nextRelease));
  expect(large()).toHaveLength(2);
});
