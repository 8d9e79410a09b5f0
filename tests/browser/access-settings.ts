import type { Page } from '@playwright/test';
import type { Settings } from '../../web/access/fields';

/** Changes the access settings as another tab would. */
export async function choose(page: Page, settings: Partial<Settings>): Promise<void> {
  await page.evaluate((chosen) => {
    const KEY = 'test:site:access';
    const before = JSON.parse(localStorage.getItem(KEY) ?? '{"version":1}') as object;
    localStorage.setItem(KEY, JSON.stringify({ ...before, ...chosen }));
    dispatchEvent(new StorageEvent('storage', { key: KEY }));
  }, settings);
}

export async function openOptions(page: Page, tab?: string): Promise<void> {
  await page.locator('#site-options').click();
  await page.locator('#site-sheet').waitFor();
  if (tab !== undefined) await page.getByRole('tab', { name: tab }).click();
}
