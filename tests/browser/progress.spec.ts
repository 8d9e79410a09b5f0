import type { BrowserContext } from '@playwright/test';
import { accessibilityFaults } from './axe';
import { expect, test } from './fixture';
import { textsIn, Traveller, type GameName } from './progress-page';
import { edited, sample } from './stored-files';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const LETTER = sample('site/progress-1.txt');
const RUN_KEYS = { firelight: 'firelight:run', candles: 'candles:game', afterglass: 'afterglass:slot1' };
const GAMES = Object.keys(RUN_KEYS) as GameName[];

const longUnlessFirelight = (name: GameName) => (name === 'firelight' ? '' : ' @long');
const mailed = (text: string) =>
  `On Monday you wrote:\r\n${text.replace(/.{1,40}/g, '> \u200b$& \r\n')}Love, Jo`;

/** As over plain HTTP, between tabs that cannot hear each other because one is frozen. */
async function withoutLocksOrMessages(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'locks');
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
}

test('a new browser refuses bad text, imports all three games, exports them again, and undoes it', async ({
  page,
}) => {
  const player = await new Traveller(page).arrive();
  await player.whole();
  await player.openProgress();
  const empty = await player.stored();

  await test.step('bad input', async () => {
    const refusal = page.locator('#progress-refused');
    for (const [text, cause] of [
      [LETTER.slice(0, 5000), 'cut short'],
      [LETTER + LETTER, 'more than once'],
      [LETTER.replace('PROGRESS 1', 'PROGRESS 2'), 'newer version'],
      ['['.repeat(100_000), 'nests deeper'],
      [edited(sample('site/progress-1.json'), { kind: '<img id=smuggled>' }), '<img id=smuggled>'],
      [sample('candles/replay-1.json'), 'a replay of Candles'],
      ['Dear Jo', 'not progress from these games'],
    ] as const) {
      await player.paste(text);
      await expect(refusal).toContainText(cause);
    }
    await player.upload(Buffer.alloc(9_000_000, 'a'));
    await expect(refusal).toContainText('larger than');
    await expect(page.locator('#smuggled')).toHaveCount(0);
    expect(await accessibilityFaults(page, '#site-sheet')).toEqual([]);
  });

  await test.step('the preview', async () => {
    await player.upload(Buffer.from(`\ufeff${mailed(LETTER)}`, 'utf16le'));
    await expect(page.locator('#progress-achievements td')).toHaveText(['15', '+15']);
    await expect(page.locator('#progress-games td')).toHaveText(['23', '+23']);
    await expect(page.locator('#progress-firelight-run')).toContainText('night 4, score 1521');
    await expect(page.locator('#progress-afterglass')).toContainText('season 2, day 1');
    expect(await accessibilityFaults(page, '#site-sheet')).toEqual([]);
    expect(await player.stored()).toEqual(empty);
  });

  // The run that comes in is on its fourth night, and must wait for the annex.
  await page.route(
    /firelight-annex/,
    async (route) => {
      await expect(page.getByRole('alertdialog')).toContainText('still downloading');
      await route.continue();
    },
    { times: 1 },
  );
  await player.pressAndReload('progress-import', /import is done/);
  expect(await player.state()).toMatchObject({ tick: 27176, score: 1521, paused: true, terrifying: true });

  await test.step('an export from the pause menu', async () => {
    const [before, after] = [textsIn(LETTER), textsIn(await player.download())];
    for (const key of [
      'candles:game',
      'candles:library/last-game',
      'firelight:library/last-run',
      'afterglass:slot1',
    ])
      expect(after[key] === before[key] && key in after, key).toBe(true);
    for (const key of ['candles:profile', 'site:access', 'site:controls'])
      expect(JSON.parse(after[key] ?? '')).toEqual(JSON.parse(before[key] ?? ''));
    await expect(page.locator('#progress-undo-loses')).toBeEmpty();
  });

  await player.pressAndReload('progress-undo', /undone/);
  expect(await player.stored()).toEqual(empty);
  await expect(page.locator('#progress-undo')).toHaveCount(0);
});

for (const name of GAMES) {
  test(`${name}: a tab that was never told of another still cannot save over it${longUnlessFirelight(name)}`, async ({
    page,
    context,
  }) => {
    await withoutLocksOrMessages(context);
    const first = await new Traveller(page, name).arrive();
    await first.playAndSave(1);
    const second = await new Traveller(await context.newPage(), name).arrive();
    await second.playAndSave(2);
    const saved = await second.stored();
    expect(saved).toHaveProperty([RUN_KEYS[name]]);

    await first.playAndSave(3).catch(() => undefined); // it stops at its first write
    await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');
    await page.goto('about:blank');
    expect(await second.stored()).toEqual(saved);
  });

  test(`${name}: with storage blocked, the run in memory is exported${longUnlessFirelight(name)}`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      for (const store of ['localStorage', 'indexedDB'])
        Object.defineProperty(window, store, {
          get: () => {
            throw new DOMException('Denied.', 'SecurityError');
          },
        });
    });
    const player = await new Traveller(page, name).arrive();
    await player.playAndSave(7);
    await player.showPauseMenu();
    await player.openProgress();
    await player.press('progress-copy');
    const letter = await page.locator('#progress-letter').inputValue();
    expect(letter).toMatch(/^[A-Za-z\d+/ \n]+$/);
    const run = Object.entries(textsIn(letter)).find(([key]) => /:(run|game|slot\d)$/.test(key));
    expect(JSON.parse(run?.[1] ?? '')).toMatchObject({ game: name, kind: 'save' });
    await expect(page.locator('#progress-exported')).toContainText('some progress may be missing');
  });

  test(`${name}: an import from its title stops another game's tab, and keeps what that had @long`, async ({
    page,
    context,
  }) => {
    const otherName = GAMES[(GAMES.indexOf(name) + 1) % GAMES.length] ?? name;
    const other = await new Traveller(await context.newPage(), otherName).arrive();
    const player = await new Traveller(page, name).arrive();
    await other.playAndSave(5);
    const own = (await other.stored())[RUN_KEYS[otherName]];

    await player.openProgress();
    await player.paste(LETTER);
    if (otherName !== 'afterglass') {
      const choice = page.locator(`#progress-${otherName}-run`).getByRole('switch');
      await expect(choice.first()).toBeChecked();
      await choice.last().click();
    }
    await player.pressAndReload('progress-import', /import is done/);
    await expect(other.page.getByRole('alertdialog')).toContainText('moved to another tab');
    await other.page.close({ runBeforeUnload: true });

    const stored = await player.stored();
    expect(stored[RUN_KEYS[otherName]] === own).toBe(true);
    expect(stored[RUN_KEYS[name]]?.trim() === textsIn(LETTER)[RUN_KEYS[name]]?.trim()).toBe(true);
    await expect(page.locator('#progress-undo-loses')).toBeEmpty();
  });
}

test("an import from a pause menu waits for a store that can be read, and drops the link's options", async ({
  page,
}) => {
  const player = await new Traveller(page, 'candles').arrive('&house=mill&persona=hound');
  await player.press('skip');
  await player.playOn();
  await player.openProgress();
  const before = await player.stored();
  await player.paste(LETTER);
  await expect(page.locator('#progress-preview')).toBeVisible();

  const open = await page.evaluateHandle(() => Reflect.get(IDBFactory.prototype, 'open'));
  await open.evaluate((real) => {
    IDBFactory.prototype.open = (name, version) => {
      if (name.includes('afterglass')) throw new DOMException('Denied.', 'SecurityError');
      return real.call(indexedDB, name, version);
    };
  });
  await player.press('progress-import');
  await expect(page.locator('#progress-importing')).toContainText('Nothing has changed');
  await open.evaluate((real) => void (IDBFactory.prototype.open = real));
  expect(await player.stored()).toEqual(before);

  await player.pressAndReload('progress-import', /import is done/);
  expect([...new URL(page.url()).searchParams.keys()]).toEqual(['test', 'redraw']);
  const { now } = JSON.parse(textsIn(LETTER)['candles:game'] ?? '') as { now: { tick: number } };
  expect(await player.state()).toMatchObject({ tick: now.tick, paused: true });
});

test('a stale tab cannot write its replay to IndexedDB either @long', async ({ page, context }) => {
  await withoutLocksOrMessages(context);
  const first = await new Traveller(page).arrive();
  await first.start({ seed: 1 });
  await first.send('stoke');
  const second = await new Traveller(await context.newPage()).arrive();
  await first.start({ seed: 2 }); // which keeps the replay of the run before
  await page.evaluate(() => window.game.stored());
  await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');
  expect(await second.stored()).not.toHaveProperty(['firelight:library/last-run']);
});

test('an import that does not fit, or whose tab dies, leaves storage as it was @long', async ({
  page,
  context,
}) => {
  const player = new Traveller(page);
  await player.stock({ 'candles:profile': sample('candles/profile-1.json') });
  await player.arrive();
  await player.openProgress();
  const before = await player.stored();
  await player.paste(LETTER);

  await test.step('full', async () => {
    await page.evaluate(() => {
      for (let size = 2 ** 23, filled = ''; size > 2 ** 14; size /= 2) {
        try {
          localStorage.setItem('filler', filled + 'x'.repeat(size));
          filled += 'x'.repeat(size);
        } catch {
          // and try half as much
        }
      }
    });
    await player.press('progress-import');
    await expect(page.locator('#progress-importing')).toContainText('too full');
    await page.evaluate(() => localStorage.removeItem('filler'));
    expect(await player.stored()).toEqual(before);
  });

  await test.step('killed', async () => {
    await page.evaluate(() => {
      const refuse = () => {
        throw new Error('This tab is gone.');
      };
      const write = Storage.prototype.setItem.bind(localStorage);
      Storage.prototype.setItem = (key, text) => {
        if (key !== 'test:firelight:run') {
          write(key, text);
          return;
        }
        Storage.prototype.setItem = Storage.prototype.removeItem = IDBFactory.prototype.open = refuse;
        refuse();
      };
    });
    await player.press('progress-import');
    await expect(page.locator('#progress-importing')).toContainText('part of the way');
    await page.close();
  });

  await test.step('while it cannot be taken back, nothing is saved', async () => {
    const next = new Traveller(await context.newPage());
    await next.stock({});
    const halfWritten = await next.stored();
    expect(halfWritten).toHaveProperty(['afterglass:slot1']);
    await next.page.addInitScript(() => {
      IDBObjectStore.prototype.get = () => {
        throw new DOMException('The disk is busy.', 'UnknownError');
      };
    });
    await next.arrive();
    await next.playAndSave(1);
    await next.playAndSave(2); // which would keep the replay of the run before
    await next.page.evaluate(() => window.game.stored());
    await expect(next.page.locator('#storage-trouble')).toBeVisible();
    expect(await next.stored()).toEqual(halfWritten);
    await next.page.close();
  });

  const last = await new Traveller(await context.newPage()).arrive();
  expect(await last.stored()).toEqual(before);
});

test('P-DATA-1: the reference game comes in once, and an undo says that play since would be lost @long', async ({
  page,
}) => {
  const player = await new Traveller(page).arrive();
  const storage = JSON.parse(sample('site/reference-storage.json')) as Record<string, string>;
  storage['firelight-scores-v2-insane'] = '[{"name":"<b>x","score":9.5},{"score":7}]';
  await player.openProgress();
  await player.paste(JSON.stringify(storage));
  await expect(page.locator('#progress-scores td')).toHaveText(['4', '+4']);
  await player.pressAndReload('progress-import', /import is done/);
  expect(JSON.parse((await player.stored())['firelight:profile'] ?? '')).toMatchObject({
    boards: { insane: [{ initials: 'BX', score: 10, nights: 1, at: 0 }] },
    tally: { nights: 14 },
  });

  await player.paste(JSON.stringify(storage));
  await expect(page.locator('#progress-nothing-new')).toBeVisible();
  await player.press('menu-close');
  await player.start({ seed: 1 });
  await player.send('stoke');
  await player.advance(20_000);
  await player.reload();
  await player.press('toTitle');
  await player.openProgress();
  await expect(page.locator('#progress-undo-loses')).toContainText('played or changed Firelight since');
  await player.press('progress-undo');
  await player.pressAndReload('progress-undo-anyway', /undone/);
  expect(await player.stored()).not.toHaveProperty(['site:ledger']);
});

test('the title offers an import when empty, and an export until it is put off @long', async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = () => Promise.resolve(false);
    StorageManager.prototype.persist = () => Promise.reject(new Error((document.title = 'asked to persist')));
  });
  const player = await new Traveller(page).arrive();
  const offer = page.locator('#site-offer');
  await player.press('site-import');
  await expect(page.getByRole('tab', { name: 'Progress' })).toHaveAttribute('aria-selected', 'true');
  await player.press('menu-close');
  await player.press('site-offer'); // once the warning of a first visit is seen, the import takes its place
  await player.press('menu-close');
  await expect(offer).toHaveText('Played before? Import');
  expect(await page.title()).not.toBe('asked to persist');

  await player.stock({ 'afterglass:slot2': sample('afterglass/save-1.json') });
  await player.arrive();
  await expect(offer).toHaveText('Back up your progress');
  await expect(page).toHaveTitle('asked to persist');
  await offer.click();
  await expect(page.locator('#progress-advice')).toContainText('Safari');
  await player.press('progress-put-off');
  await player.reload();
  await player.openProgress();
  await expect(page.locator('#progress-download')).toBeVisible();
  await expect(page.locator('#progress-advice')).toHaveCount(0);
  await expect(page.getByText('Back up your progress')).toHaveCount(0);
});
