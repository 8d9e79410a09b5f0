import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { GamePage } from './game-page';

const RUN = 'test:firelight:run';

const stored = (page: Page) => page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));

/** Plays a little of a night with the clock held, and answers with the state's hash. */
async function playSome(game: GamePage, ticks = 45): Promise<string> {
  await game.hold();
  await game.start({ seed: 1 });
  await game.page.keyboard.press('s');
  await game.advance(ticks);
  return (await game.state()).hash;
}

async function save(page: Page): Promise<void> {
  await page.evaluate(() => {
    dispatchEvent(new Event('blur'));
    dispatchEvent(new Event('focus'));
  });
}

/** Changes storage while no game is running, which would otherwise save over the change as it unloads. */
async function tamper(
  game: GamePage,
  change: (entries: Record<string, string>) => Record<string, string>,
): Promise<void> {
  const { page } = game;
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('blank');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), change(await stored(page)));
  await game.open();
}

async function expectResumed(game: GamePage, hash: string): Promise<void> {
  await game.resumeSavedRun();
  await game.frames(60);
  expect(await game.state()).toMatchObject({ hash, paused: true });
}

test('a reload resumes the same night, paused @both', async ({ game }) => {
  await game.open();
  const hash = await playSome(game);
  await game.reload();
  await expectResumed(game, hash);
});

test('so does closing the tab and coming back', async ({ page, game, context }) => {
  await game.open();
  const hash = await playSome(game);
  const closed = page.waitForEvent('close');
  await page.close({ runBeforeUnload: true });
  await closed;

  const back = new GamePage(await context.newPage());
  await back.open();
  await expectResumed(back, hash);
});

test('a test run keeps to its own keys', async ({ page, game }) => {
  await game.open();
  await playSome(game);
  await save(page);
  const keys = Object.keys(await stored(page));
  expect(keys).toContain(RUN);
  expect(keys.filter((key) => !key.startsWith('test:firelight:'))).toEqual([]);
});

test('blocked storage is explained, and the night goes on', async ({ page, game }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  await game.open();
  await expect(page.locator('#storage-trouble')).toBeVisible();
  await playSome(game);
  expect((await game.state()).tick).toBeGreaterThanOrEqual(45);
});

test('full storage is explained, and the last good save survives', async ({ page, game }) => {
  await game.open();
  const hash = await playSome(game);
  await save(page);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });

  // More commands make a longer save, which no longer fits.
  await page.keyboard.press('Escape');
  for (const key of ['s', 's', 'g']) {
    await game.advance(100);
    await page.keyboard.press(key);
  }
  expect((await game.state()).hash).not.toBe(hash);
  await save(page);
  await expect(page.locator('#storage-trouble')).toBeVisible();

  await game.reload();
  await expectResumed(game, hash);
});

test('a damaged save is set aside, and its spare copy resumes the night', async ({ page, game }) => {
  await game.open();
  const hash = await playSome(game);
  await tamper(game, (entries) => ({ [RUN]: (entries[RUN] ?? '').slice(0, 100) }));

  await expect(page.locator('#storage-damage')).toBeVisible();
  expect((await stored(page))[`${RUN}.damaged.1`]).toHaveLength(100);
  await expectResumed(game, hash);
});

test('with everything stored damaged, the game still starts and destroys none of it', async ({
  page,
  game,
}) => {
  await game.open();
  await playSome(game);
  let damaged: Record<string, string> = {};
  await tamper(game, (entries) => {
    damaged = Object.fromEntries(Object.keys(entries).map((key) => [key, `{"torn\0 é ${key}`]));
    return damaged;
  });

  await expect(page.locator('#storage-damage')).toBeVisible();
  await playSome(game);
  await save(page);
  expect(Object.keys(damaged)).toContain(`${RUN}.spare`);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(damaged)));
});

test('a save from a newer version is explained and left untouched', async ({ page, game }) => {
  await game.open();
  await playSome(game);
  let newer = '';
  await tamper(game, (entries) => {
    newer = JSON.stringify({ ...(JSON.parse(entries[RUN] ?? '') as object), format: 9999 });
    return { [RUN]: newer };
  });

  await expect(page.locator('#storage-trouble')).toBeVisible();
  await playSome(game);
  await save(page);
  expect((await stored(page))[RUN]).toBe(newer);
});
