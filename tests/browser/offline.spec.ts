// Installing, and playing with the host switched off. tests/web/offline has the worker's other cases.

import type { Page } from '@playwright/test';
import { GAMENET_OWN } from '../../web/site/kits.ts';
import { accessibilityFaults } from './axe';
import { HELD_QUERY } from './held-page';
import { expect, expectKept, expectSound, expectToPlay, openAppPage, openAt, openGame, test } from './host';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

function watchFailures(page: Page): string[] {
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  return failed;
}

for (const [name, other, tag] of [
  ['afterglass', 'Candles', ''],
  ['firelight', 'Afterglass', ' @long'],
  ['candles', 'Afterglass', ' @long'],
] as const) {
  test(`A-APP-1: ${name} plays offline after one load, which fetches nothing twice and no other game${tag}`, async ({
    page,
    host,
  }) => {
    await openGame(page, host, name);
    await expectKept(page, name);
    const assets = host.asked.filter((file) => file.startsWith('assets/'));
    expect(assets).toEqual([...new Set(assets)]);
    const foreign = new RegExp(`^(assets/)?(?!${name})(firelight|candles|afterglass)[-/]`);
    expect(host.asked.filter((file) => foreign.test(file) || GAMENET_OWN.test(file))).toEqual([]);

    await host.goDown(page);
    await page.goto(`${host.url}${other.toLowerCase()}/`);
    await expect(page.getByRole('heading')).toHaveText(`${other} is not on this device yet`);
    await expect(page.getByRole('link')).toHaveText(['Try again', new RegExp(`Play ${name}`, 'i')]);
    expect(await accessibilityFaults(page, 'html')).toEqual([]);

    const failed = watchFailures(page);
    const link = await page.getByRole('link', { name: /Play/ }).getAttribute('href');
    const game = await openAt(page, link ?? '', `${HELD_QUERY}&from=a-friend`);
    await expectKept(page, name);
    await expectToPlay(game);
    await expectSound(page);
    expect(failed).toEqual([]);
  });
}

test('A-APP-1: Chromium finds the app installable, and its offer becomes a button', async ({
  playwright,
  launchOptions,
  host,
}, { outputDir }) => {
  // A private window installs nothing, so this takes a profile.
  const profile = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  try {
    const page = await profile.newPage();
    await openGame(page, host, 'afterglass');
    const devtools = await profile.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ display: 'kFullscreen', orientation: 'ANY', scope: host.url });
    expect(manifest.shortcuts?.map(({ url }) => url.replace(host.url, ''))).toEqual([
      'index.html',
      'candles/index.html',
      'afterglass/index.html',
    ]);

    await openAppPage(page);
    await page.evaluate(() => {
      const prompt = () => Promise.resolve(dispatchEvent(new Event('appinstalled')));
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await page.locator('#app-install').click();
    await expect(page.locator('#app-install-hint')).toHaveText('The games are installed.');
    expect(await accessibilityFaults(page, 'dialog')).toEqual([]);
  } finally {
    await profile.close();
  }
});

test.describe(() => {
  test.use({ userAgent: IPHONE });

  test('A-APP-1: an iPhone is told how to install, exporting first, and can download another game @long', async ({
    page,
    host,
  }) => {
    await openGame(page, host, 'afterglass');
    await openAppPage(page);
    await expect(page.locator('#app-steps li')).toHaveText([/Export/, /Add to Home Screen/, /import/]);

    host.mishaps.set(/candles-synth/, 'short');
    const download = page.getByRole('button', { name: 'Download Candles' });
    await download.click();
    await expect(page.locator('#app-candles')).toContainText(/The download failed.*candles-synth.*cut short/);
    host.mishaps.clear();
    await download.click();
    await expect(page.locator('#app-candles')).toContainText('Ready offline');
    expect(await accessibilityFaults(page, 'dialog')).toEqual([]);

    await page.locator('#app-export').click();
    await expect(page.locator('#menu-tab-progress')).toHaveAttribute('aria-selected', 'true');
    await host.goDown(page);
    await expectToPlay(await openGame(page, host, 'candles'));
  });
});
