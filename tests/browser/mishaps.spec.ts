// Downloads that go wrong over a real connection, with the HTTP cache on, so that it keeps the wrong answer.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';
import { expect, expectSound, expectToPlay, folderOf, GAMES, openGame, test, type Mishap } from './host';

test.use({ serviceWorkers: 'block' });

const MISHAPS: [Mishap, RegExp][] = [
  ['cut', /network error|Failed to fetch/],
  ['short', /bytes arrived/],
  ['html', /such as a web page/],
];
const DREAMING = { world: 'gamenet', page: 'none' };

const moduleOf = (game: string) => new RegExp(`^assets/${game}-[\\w-]{8}\\.wasm$`);

async function pressAndLoad(page: Page, name: string | RegExp): Promise<void> {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).click()]);
}

for (const name of GAMES) {
  test(`${name} explains a module that is cut short, a web page or of another release, and recovers @long`, async ({
    page,
    host,
  }) => {
    host.mishaps.set(moduleOf(name), 'cut');
    await page.goto(host.url + folderOf(name) + HELD_QUERY);
    for (const [index, [, cause]] of MISHAPS.entries()) {
      await expect(page.getByRole('alertdialog')).toContainText(cause);
      host.mishaps.clear();
      const [next] = MISHAPS[index + 1] ?? [];
      if (next) host.mishaps.set(moduleOf(name), next);
      else host.quirk = wantsOtherImports;
      await pressAndLoad(page, 'Try again');
    }
    await expect(page.getByRole('alertdialog')).toContainText('different releases');
    host.quirk = () => false;
    await pressAndLoad(page, 'Try again');
    await new GamePage(page).whole();

    /** The module as a later release might have it: of the same size, but asking the script for another call. */
    function wantsOtherImports(...[path, , response]: Parameters<typeof host.quirk>): boolean {
      const file = path.replace(/.*\/(?=assets)/, '');
      if (!moduleOf(name).test(file)) return false;
      const bytes = readFileSync(join(host.folder, file));
      const [{ module, name: call } = { module: '', name: '' }] = WebAssembly.Module.imports(
        new WebAssembly.Module(bytes),
      );
      const entry = Buffer.concat([Buffer.from(module), Buffer.of(call.length), Buffer.from(call)]);
      bytes.write('?', bytes.indexOf(entry) + entry.length - 1);
      response.setHeader('Cache-Control', 'max-age=31536000, immutable').end(bytes);
      return true;
    }
  });

  test(`${name} plays on when its synthesiser and its menu go wrong, and gets both later @long`, async ({
    page,
    host,
  }) => {
    const mishap = MISHAPS[GAMES.indexOf(name)]?.[0] ?? 'cut';
    host.mishaps.set(/-synth-|assets\/(sheet|app)-.*\.js$/, mishap);
    const game = await openGame(page, host, name);
    await page.locator('#site-options').click();
    await expect(page.locator('#site-offer')).toContainText('did not load');

    host.mishaps.clear();
    await pressAndLoad(page, /did not load/);
    await game.whole();
    await game.hold();
    await page.locator('#site-options').click();
    await page.locator('#menu-close').click();
    await expectToPlay(game);
    await expectSound(page);
  });
}

test('a script that the HTTP cache holds as a web page is fetched afresh by the retry @long', async ({
  page,
  host,
}) => {
  host.mishaps.set(/assets\/shell-.*\.js$/, 'html');
  await page.goto(`${host.url}afterglass/${HELD_QUERY}`);
  host.mishaps.clear();
  await page.locator('#shell-slow a').dispatchEvent('click');
  await new GamePage(page).whole();
});

test('the annex and the later cues come in the end, past the wrong answers in the cache @long', async ({
  page,
  host,
}) => {
  host.mishaps.set(/-cues-/, 'html').set(/-annex-/, 'short');
  await page.goto(host.url + HELD_QUERY);
  for (const file of ['-cues-', '-annex-']) {
    await expect.poll(() => host.asked.join()).toContain(file);
    host.mishaps.delete([...host.mishaps.keys()][0] ?? /$^/);
  }
  const game = new GamePage(page);
  await game.whole();
  await game.hold();
  await expectToPlay(game, { night: 3 });
});

test('G-WEB-5: GameNet explains a worker that never starts and a model or runtime that is not one @long', async ({
  page,
  host,
}) => {
  const game = await openGame(page, host, 'candles');
  const retry = () => page.locator('#reload').click();
  const troubles: [RegExp, Mishap, string][] = [
    [/gamenet-worker/, 'cut', 'worker did not start'],
    [/gamenet\.json/, 'html', 'a web page instead'],
    [/\.onnx/, 'html', 'The model "gamenet" could not be downloaded'],
    [/ort-wasm/, 'short', 'runtime could not be downloaded'],
  ];
  for (const [index, [file, mishap, cause]] of troubles.entries()) {
    host.mishaps.set(file, mishap);
    await (index === 0 ? game.start({ mode: 'gamenet' }) : retry());
    await expect(page.locator('#failure-page')).toContainText(cause);
    host.mishaps.clear();
  }
  await retry();
  await expect.poll(() => game.state()).toMatchObject(DREAMING);
});

test('a tab that is killed while GameNet starts does not start it again by itself @long', async ({
  context,
  page,
  host,
}) => {
  const link = `${HELD_QUERY}&mode=gamenet`;
  await page.addInitScript(() => {
    // As in a tab that is killed, nothing is done at its end, and nothing after the note.
    addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true);
    Storage.prototype.removeItem = () => undefined;
  });
  await openGame(page, host, 'candles', link);
  await page.waitForFunction(() => localStorage.getItem('test:candles:gamenet-attempt'));
  await page.close();

  const again = await context.newPage();
  const game = await openGame(again, host, 'candles', link);
  await expect(again.locator('#failure-page')).toContainText('too little memory');
  expect(again.workers()).toEqual([]);
  await again.locator('#reload').click();
  await expect.poll(() => game.state()).toMatchObject(DREAMING);
  expect(await again.evaluate(() => localStorage.getItem('test:candles:gamenet-attempt'))).toBeNull();
});
