import { test as base, expect, type BrowserContext } from '@playwright/test';
import { GamePage } from './game-page';
import { serveSite, type Site } from './site';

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

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.url),

  expectedErrors: [
    async ({ context, site }, use) => {
      const faults = await watchForFaults(context, new URL(site.url).origin);
      const expected: RegExp[] = [];
      await use(expected);
      expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],

  game: ({ page }, use) => use(new GamePage(page)),
});

export { expect };
