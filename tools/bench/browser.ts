import { chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../../playwright.config.ts';
import { serve } from '../scripts/server.ts';
import { Failure, note } from '../setup/process.js';

// The test hook draws the frames; the page's own loop would spend the cores on software GL.
const QUERY = '?test&redraw=3600000';

/** Serves `folder` to a fresh browser. `open` loads the game there, and waits until it is ready. */
export async function inBrowser<T>(
  folder: string,
  work: (page: Page, open: (path?: string, query?: string) => Promise<void>) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch(CHROMIUM);
  const site = await serve(folder);
  try {
    note(`Chromium ${browser.version()}`);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    return await work(page, async (path = '', query = QUERY) => {
      await page.goto(site.url + path + query);
      const html = await page.waitForSelector('html:not([data-state=loading])', {
        state: 'attached',
        timeout: 120_000,
      });
      if ((await html.getAttribute('data-state')) !== 'ready') {
        throw new Failure(`The page did not start: ${await page.innerText('body')}`);
      }
    });
  } finally {
    await browser.close();
    await site.close();
  }
}
