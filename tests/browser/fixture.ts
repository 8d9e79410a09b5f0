import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { test as base, type BrowserContext, type Page } from '@playwright/test';
import { serve, type Site } from '../../tools/scripts/server.ts';
import { GamePage } from './game-page';
import { startBrowser, type DrivenBrowser } from './driven/browser';
import { expectEither as expect } from './driven/locator';
import { DrivenPage } from './driven/page';

const ENGINE = process.env.FIRELIGHT_ENGINE ?? 'chromium';
const DIST = resolve(import.meta.dirname, '../../dist');
/** Every test runs under a sub-path, where an absolute address in the site would fail. */
const SUB_PATH = '/a/b/';

interface Fixtures {
  game: GamePage;
  /** Console errors that this test provokes on purpose. Push a pattern before causing one. */
  expectedErrors: RegExp[];
}

/** Collects console errors and uncaught exceptions, and stops and collects requests to other origins. */
async function watchForFaults(context: BrowserContext, origin: string): Promise<string[]> {
  const faults: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console: ${message.text()}`);
  });
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().message}`));
  await context.route(
    (url) => url.origin !== origin,
    (route) => {
      faults.push(`request to another origin: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

/** Gives a test its list of expected errors, and fails it for any other. */
async function allowOnlyExpected(
  faults: () => string[] | Promise<string[]>,
  use: (expected: RegExp[]) => Promise<void>,
) {
  const expected: RegExp[] = [];
  await use(expected);
  expect((await faults()).filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
}

const inPlaywright = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (!existsSync(DIST)) throw new Error('dist/ is missing. Run `npm run build` first.');
      const site = await serve(DIST, { base: SUB_PATH });
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.url),

  expectedErrors: [
    async ({ context, site }, use) => {
      const faults = await watchForFaults(context, new URL(site.url).origin);
      await allowOnlyExpected(() => faults, use);
    },
    { auto: true },
  ],

  game: ({ page }, use) => use(new GamePage(page)),
});

const underWebDriver = inPlaywright.extend<{ driven: DrivenPage }, { engine: DrivenBrowser }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- as above
    async ({}, use) => {
      const engine = await startBrowser(ENGINE);
      await use(engine);
      engine.close();
    },
    { scope: 'worker' },
  ],

  driven: async ({ engine, site, viewport }, use) => {
    const driver = await engine.open();
    const page = new DrivenPage(driver, site.url);
    if (viewport) await page.setViewportSize(viewport);
    await use(page);
    await driver.quit();
  },

  page: ({ driven }, use) => use(driven as unknown as Page),
  expectedErrors: ({ driven }, use) => allowOnlyExpected(() => driven.faults(), use),
});

export const test: typeof inPlaywright = ENGINE === 'chromium' ? inPlaywright : underWebDriver;
export { expect };
