// A host that a test can switch off, give a new release, or make misbehave. Routing would not do: it turns the
// HTTP cache off, and does not see all that a service worker asks for.

import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { buildFolder } from '../../tools/scripts/cmake.ts';
import { headersFor, serveWith, siteListener } from '../../tools/scripts/server.ts';
import { siteFolder, sitePreset } from '../../tools/scripts/site.ts';
import { GamePage } from './game-page.ts';
import { HELD_QUERY } from './held-page.ts';
import { undrawn } from './undrawn.ts';

export const BASE = '/a/b/';
export const GAMES = ['firelight', 'candles', 'afterglass'] as const;
export type GameName = (typeof GAMES)[number];
export const folderOf = (game: GameName) => (game === 'firelight' ? '' : `${game}/`);

/** The connection breaks half way; the file ends half way with no error; a web page comes in its place. */
export type Mishap = 'cut' | 'short' | 'html';

/** Answers in the host's place and says true, or says false. It may also rewrite the request. */
export type Quirk = (path: string, request: IncomingMessage, response: ServerResponse) => boolean;

export class Host {
  url = '';
  folder = siteFolder;
  down = false;
  quirk: Quirk = () => false;
  /** The path of each request, from the site's root. */
  readonly asked: string[] = [];
  readonly mishaps = new Map<RegExp, Mishap>();

  readonly listener = (request: IncomingMessage, response: ServerResponse): void => {
    const [path = ''] = (request.url ?? '').split('?');
    const file = path.slice(BASE.length);
    if (this.down) {
      request.socket.destroy();
      return;
    }
    this.asked.push(file);
    const mishap = [...this.mishaps].find(([pattern]) => pattern.test(file))?.[1];
    if (mishap) this.spoil(file, mishap, response);
    else if (!this.quirk(path, request, response))
      siteListener(this.folder, { base: BASE })(request, response);
  };

  /** Empties the HTTP cache too, which would otherwise stand in for a file that was not kept. */
  async goDown(page: Page): Promise<void> {
    this.down = true;
    await forgetHttpCache(page);
  }

  /** With the headers of the right file, so that the HTTP cache keeps the wrong one. */
  private spoil(file: string, mishap: Mishap, response: ServerResponse): void {
    response.setHeaders(headersFor(`/${file}`));
    if (mishap === 'html') {
      response.setHeader('Content-Type', 'text/html').end('<!doctype html><h1>Welcome to the hotel</h1>');
      return;
    }
    const body = readFileSync(join(this.folder, file));
    const half = body.subarray(0, body.length / 2);
    response.setHeader('Content-Type', file.endsWith('.js') ? 'text/javascript' : 'application/octet-stream');
    if (mishap === 'short') response.end(half);
    else response.setHeader('Content-Length', body.length).write(half, () => response.socket?.end());
  }
}

export async function forgetHttpCache(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');
  await devtools.detach();
}

/** Builds a release in which every script and module has another name, but for GameNet's runtime and model. */
function buildNextRelease(folder: string): string {
  /** An empty custom section called "x". */
  const MARK = Uint8Array.of(0, 2, 1, 0x78);
  const [from, modules, site] = [buildFolder(sitePreset), join(folder, 'modules'), join(folder, 'site')];
  mkdirSync(modules, { recursive: true });
  for (const file of globSync('*.{wasm,js}', { cwd: from })) {
    copyFileSync(join(from, file), join(modules, file));
    if (file.endsWith('.wasm')) appendFileSync(join(modules, file), MARK);
  }
  const settings = { NODE_ENV: 'production', FIRELIGHT_VERSION: 'v0.next', FIRELIGHT_WASM_DIR: modules };
  execFileSync(
    'node_modules/.bin/vite',
    ['build', '--outDir', site, '--emptyOutDir', '--logLevel', 'error'],
    {
      env: { ...process.env, ...settings },
    },
  );
  return site;
}

export const test = base.extend<{ host: Host }, { nextRelease: string }>({
  serviceWorkers: 'allow',

  host: async ({ context }, use) => {
    await undrawn({ context });
    const host = new Host();
    const site = await serveWith(host.listener, { base: BASE });
    host.url = site.url;
    const uncaught: string[] = [];
    context.on('weberror', (error) => uncaught.push(error.error().message));
    await use(host);
    await site.close();
    expect(uncaught).toEqual([]);
  },

  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    ({}, use, { project }) => use(buildNextRelease(join(project.outputDir, 'next-release'))),
    { scope: 'worker' },
  ],
});

export { expect };

/** `#here` takes the game over, since on a slow machine the page before may not have let go of it yet. */
export async function openAt(page: Page, address: string, query = HELD_QUERY): Promise<GamePage> {
  const game = new GamePage(page);
  await page.goto('about:blank');
  await page.goto(`${address}${query}#here`);
  await game.whole();
  await game.hold();
  return game;
}

export const openGame = (page: Page, host: Host, name: GameName, query?: string) =>
  openAt(page, host.url + folderOf(name), query);

export async function expectToPlay(game: GamePage, options = {}): Promise<void> {
  const { tick } = await game.start({ seed: 1, ...options });
  expect((await game.advance(12)).tick).toBe(Number(tick) + 12);
}

export async function openAppPage(page: Page): Promise<void> {
  await page.locator('#site-options').click();
  await page.locator('#menu-tab-app').click();
}

/** Waits until the App page says that a game plays offline. */
export async function expectKept(page: Page, kit: string): Promise<void> {
  await openAppPage(page);
  await expect(page.locator(`#app-${kit}`)).toContainText('Ready offline');
  await page.locator('#menu-close').click();
}

export async function expectSound(page: Page): Promise<void> {
  const probe = async () => {
    await page.keyboard.press('Shift');
    return (await page.evaluate(() => window.game.audio())).frames;
  };
  await expect.poll(probe).toBeGreaterThan(0);
}
