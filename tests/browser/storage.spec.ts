import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { SubjectPage } from './subject-page';
import { SUBJECTS } from './subjects';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

type Entries = Record<string, string>;

/** Changes storage while no game is running, which would otherwise save over the change as it unloads. */
async function tamper(game: SubjectPage, change: (entries: Entries) => Entries): Promise<Entries> {
  const { page } = game;
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('blank');
  const changed = change(await game.stored());
  await page.evaluate((entries) => void Object.assign(localStorage, entries), changed);
  await game.open();
  return changed;
}

/** As another game on the same host might. It also takes the room of the save's spare copy. */
function fillStorage(page: Page, saveKey: string): Promise<void> {
  return page.evaluate((key) => {
    localStorage.removeItem(`${key}.spare`);
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  }, saveKey);
}

for (const subject of SUBJECTS) {
  const { name, tag, saveKey, notSaving, words } = subject;

  test(`${name}: a game is saved on hiding, on leaving and on closing, and resumes paused @both${tag}`, async ({
    page,
    context,
  }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome(0);
    for (const how of ['hide', 'pagehide'] as const) {
      const before = await game.playOn(1);
      await game.interrupt(how);
      await game.discard();
      await game.expectWaitingAt(before);
    }

    const before = await game.playOn(1);
    const keys = Object.keys(await game.stored());
    expect(keys).toContain(saveKey);
    expect(keys.filter((key) => !key.startsWith(`test:${name.toLowerCase()}:`))).toEqual([]);
    const closed = page.waitForEvent('close');
    await page.close({ runBeforeUnload: true });
    await closed;
    const back = new SubjectPage(await context.newPage(), subject);
    await back.open();
    await back.expectWaitingAt(before);
  });

  test(`${name}: a second tab takes the game over as it stands, and the first saves no more @long`, async ({
    page,
    context,
  }) => {
    const first = new SubjectPage(page, subject);
    await first.open();
    const handedOver = await first.playSome(1);
    const second = new SubjectPage(await context.newPage(), subject);
    await second.visit();
    await second.page.getByRole('button', { name: 'Play here' }).click();
    await second.whole();
    await second.expectWaitingAt(handedOver);
    await expect(page.getByRole('alertdialog')).toContainText('moved to another tab');

    await second.playOn(1);
    await second.interrupt();
    const saved = await second.stored();
    await first.interrupt('hide');
    await page.goto('about:blank');
    expect(await second.stored()).toEqual(saved);
  });

  test(`${name}: blocked storage is told of, and play goes on${tag}`, async ({ page }) => {
    await page.addInitScript(() => {
      for (const store of ['localStorage', 'sessionStorage', 'indexedDB']) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException('Access is denied for this document.', 'SecurityError');
          },
        });
      }
    });
    const game = new SubjectPage(page, subject);
    await game.open();
    expect((await game.playSome(2)).tick).toBeGreaterThanOrEqual(2 * subject.ticksPerSecond);
    await expect(page.locator(notSaving)).toBeVisible();
  });

  test(`${name}: full storage is told of, keeps the old save, and loses no play${tag}`, async ({ page }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome(0);
    // A save may be as short as the one before, or be abridged. This one is shorter than any.
    const old = '{"game":"older"}';
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [saveKey, old] as const);
    await fillStorage(page, saveKey);

    await game.playOn(6);
    await expect(page.locator(notSaving)).toBeVisible();
    const before = await game.state();
    await game.interrupt();
    await page.evaluate(() => window.game.stored());
    expect((await game.stored())[saveKey]).toBe(old);

    await game.discard();
    await game.expectWaitingAt(before);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await game.playOn(2);
    await expect(page.locator(notSaving)).toBeHidden();
    expect((await game.stored())[saveKey]).toContain('checksum');
  });

  test(`${name}: a save that is damaged or newer is told of, and never destroyed${tag}`, async ({ page }) => {
    const game = new SubjectPage(page, subject);
    const screen = page.locator('#shell-ui');
    await game.open();
    const before = await game.playSome();

    await test.step('its spare copy stands in', async () => {
      await tamper(game, (entries) => ({ [saveKey]: (entries[saveKey] ?? '').slice(0, 100) }));
      await expect(screen).toContainText(words.recovered);
      expect((await game.stored())[`${saveKey}.damaged.1`]).toHaveLength(100);
      await game.expectWaitingAt(before);
    });

    await test.step('with every file damaged, the game still starts', async () => {
      await game.playSome();
      const damaged = await tamper(game, (entries) => {
        const files = Object.keys(entries).filter((key) => entries[key]?.includes('"game"'));
        return Object.fromEntries(files.map((key) => [key, `{"torn\0 é ${key}`]));
      });
      await expect(screen).toContainText(words.lost);
      await game.playSome();
      await game.interrupt();
      expect(Object.keys(damaged)).toContain(`${saveKey}.spare`);
      expect(Object.values(await game.stored())).toEqual(expect.arrayContaining(Object.values(damaged)));
    });

    await test.step('a newer one is left untouched', async () => {
      const newer = await tamper(game, (entries) => ({
        [saveKey]: JSON.stringify({ ...(JSON.parse(entries[saveKey] ?? '') as object), format: 9999 }),
      }));
      await expect(screen).toContainText(words.newer);
      await game.playSome();
      await game.interrupt();
      expect((await game.stored())[saveKey]).toBe(newer[saveKey]);
    });
  });
}
