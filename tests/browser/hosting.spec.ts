// Hosts that spell addresses their own way, and other sites' frames.

import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from '@playwright/test';
import { serveWith } from '../../tools/scripts/server.ts';
import { siteFolder } from '../../tools/scripts/site.ts';
import { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';
import { expect, expectKept, expectToPlay, folderOf, GAMES, openAt, test, type Quirk } from './host';

test("the site is within the game portals' limits, and no two names differ by case alone", () => {
  const paths = globSync('**/*.*', { cwd: siteFolder });
  const bytes = paths.reduce((sum, path) => sum + statSync(join(siteFolder, path)).size, 0);
  expect(paths).toContain('index.html');
  expect(paths.length).toBeLessThanOrEqual(1000);
  expect(bytes).toBeLessThanOrEqual(50e6);
  expect(paths.filter((path) => path.length > 240)).toEqual([]);
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
});

/** As itch.io does. */
const refusesFolders: Quirk = (path, _, response) => {
  if (path.endsWith('/')) response.writeHead(403).end();
  return response.writableEnded;
};

/** Sends `x/index.html` and `x/` to `x`, and serves the page there. */
const dropsSlashes: Quirk = (path, request, response) => {
  const bare = path.replace(/\/(index\.html)?$/, '');
  if (bare !== path) response.writeHead(308, { Location: request.url?.replace(path, bare) }).end();
  else if (!path.includes('.')) request.url = `${path}/`;
  return response.writableEnded;
};

async function follow(page: Page, link: string, title: string): Promise<void> {
  const address = await page.locator(link).evaluate((anchor: HTMLAnchorElement) => anchor.href);
  await openAt(page, address);
  await expect(page).toHaveTitle(title);
  await expectKept(page, title.toLowerCase());
}

for (const [manner, quirk, entrance] of [
  ['refuses folders', refusesFolders, 'candles/index.html'],
  ['redirects index.html and drops the slash', dropsSlashes, 'candles'],
] as const) {
  test(`on a host that ${manner}, the games link to each other and play offline @long`, async ({
    page,
    host,
  }) => {
    host.quirk = quirk;
    await openAt(page, host.url + entrance);
    await expectKept(page, 'candles');
    await follow(page, '#firelight-link', 'Firelight');
    await follow(page, '#to-afterglass', 'Afterglass');
    await host.goDown(page);
    await follow(page, '#firelight-link', 'Firelight');
    await follow(page, '#to-candles', 'Candles');
    await expectToPlay(await openAt(page, `${host.url}afterglass`));
  });
}

test("the site's own folder opens without its slash, whether or not the host redirects @long", async ({
  page,
  host,
}) => {
  for (const quirk of [dropsSlashes, () => false]) {
    host.quirk = quirk;
    await openAt(page, host.url.slice(0, -1));
    expect(page.url()).toBe(host.url + HELD_QUERY);
    await expectKept(page, 'firelight');
  }
});

/**
 * Opens a page of another origin that holds the address in a frame. A private window, as this is, gives the
 * frame storage only if the two are on one host.
 */
async function embed(page: Page, address: string, attributes: string, host = 'localhost'): Promise<Frame> {
  const portal = await serveWith((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
      `<input><iframe name="game" src="${address}" width="960" height="600" ${attributes}></iframe>
       <p style="height: 300vh">Comments</p>`,
    );
  });
  await page.goto(portal.url.replace('127.0.0.1', host));
  await portal.close();
  const frame = page.frame('game');
  if (!frame) throw new Error('The frame is missing.');
  // A frame has all that the hook's side asks of a page.
  await new GamePage(frame as unknown as Page).whole();
  return frame;
}

function ticksPlayedIn(frame: Frame): Promise<number> {
  return frame.evaluate(() => {
    window.game.hold(true);
    const { tick } = window.game.start({ seed: 1 });
    return Number(window.game.advance(12).tick) - Number(tick);
  });
}

for (const name of GAMES) {
  test(`in another site's frame, ${name} gets the keyboard back on a press, and its keys leave the host still${name === 'candles' ? '' : ' @long'}`, async ({
    page,
    host,
  }) => {
    const frame = await embed(page, `${host.url}${folderOf(name)}index.html${HELD_QUERY}`, '');
    const game = new GamePage(frame as unknown as Page);
    const toggle = name === 'afterglass' ? 'Space' : 'Escape';
    await frame.locator('#site-options').focus();
    await game.hold();
    await game.start({ seed: 1 });
    await page.locator('input').click();
    await expect.poll(() => game.state()).toMatchObject({ paused: true });

    // The game cancels a press on its buttons, so the browser would leave the keyboard with the host.
    await frame.locator('button:visible').first().hover();
    await page.mouse.down();
    await page.mouse.move(0, 0);
    await page.mouse.up();
    await game.frames(40);
    await page.keyboard.press(toggle);
    expect(await game.state()).toMatchObject({ paused: false });

    const scrolled = await page.evaluate(() => scrollY);
    for (const key of ['ArrowDown', 'PageDown', 'End', 'Space']) await page.keyboard.press(key);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  test(`${name} plays in another site's frame, and in a sandbox with no storage @long`, async ({
    page,
    host,
  }) => {
    const address = `${host.url}${folderOf(name)}index.html${HELD_QUERY}`;
    for (const [attributes, offline] of [
      ['allow="autoplay; fullscreen"', 'Ready offline'],
      ['sandbox="allow-scripts"', 'not keeping the games'],
    ] as const) {
      const frame = await embed(page, address, attributes, '127.0.0.1');
      await frame.locator('#site-options').click();
      await frame.locator('#menu-tab-app').click();
      await expect(frame.locator('[role=tabpanel]')).toContainText(offline);
      await expect(frame.locator('#app-install-hint')).toContainText('another site’s page');
      await frame.locator('#menu-close').click();
      expect(await ticksPlayedIn(frame)).toBe(12);
    }
  });
}
