// Each game's file picker, given files as people keep them and files that are bad.

import type { Page } from '@playwright/test';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';
import { edited, inUtf16, mailed, sample } from './stored-files';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const MARKUP = '<img src=x id=smuggled>';

const pick = (page: Page, name: string, buffer: Buffer) =>
  page.locator('body > input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/plain' });

/** Runs inside the page. */
async function allThatIsStored(): Promise<unknown[]> {
  const outcome = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const stored: unknown[] = Object.entries(localStorage).sort();
  for (const { name = '' } of await indexedDB.databases()) {
    const database = await outcome(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      stored.push(...(await outcome<unknown[]>(database.transaction(store).objectStore(store).getAll())));
    }
    database.close();
  }
  return stored;
}

/** `where` is the part of the page that tells of a bad file. */
async function expectRefusals(page: Page, good: string, where: string): Promise<void> {
  const before = await page.evaluate(allThatIsStored);
  const cases: [text: string, cause: string][] = [
    [mailed(good.slice(0, 5000)), 'it is cut short'],
    [good + good, 'it holds more than one file'],
    [edited(good, { game: MARKUP }), `its game is "${MARKUP}"`],
    [edited(good, { format: 99 }), 'newer version'],
    [good.padEnd(3e6), 'it is larger than'],
    ['['.repeat(1e5), 'it nests deeper than'],
    [mailed(good.replace(/"rules":\d/, '"rules":0')), 'its checksum does not match'],
  ];
  for (const [text, cause] of cases) {
    await pick(page, `${MARKUP}.txt`, Buffer.from(text));
    await expect(page.locator(where)).toContainText(cause);
    await expect(page.locator(where)).toContainText(`"${MARKUP}.txt"`);
    await expect(page.locator('#smuggled')).toHaveCount(0);
  }
  expect(await page.evaluate(allThatIsStored)).toEqual(before);
}

test('P-REP-1: Firelight opens a replay from the mail, and says what is wrong with a bad one', async ({
  game,
  page,
}) => {
  const good = sample('firelight/replay-3.json');
  await game.open(HELD_QUERY);
  await game.hold();
  await game.start({ seed: 3 });
  await page.keyboard.press('Escape');
  await expectRefusals(page, good, '#complaint');

  await pick(page, 'mail.txt', inUtf16(mailed(good)));
  await expect(page.getByRole('slider')).toBeVisible();
  const { verdict } = JSON.parse(good) as { verdict: { hash: string } };
  expect((await game.state()).replay).toMatchObject({ verdict: { hash: verdict.hash } });
});

test('Candles opens a replay from the mail, and says what is wrong with a bad one', async ({ page }) => {
  const good = sample('candles/replay-1.json');
  const game = new CandlesPage(page);
  await game.open();
  await expectRefusals(page, good, '#complaint-page');

  await pick(page, 'mail.txt', inUtf16(mailed(good)));
  await expect(page.getByRole('slider')).toBeVisible();
  const { verdict } = JSON.parse(good) as { verdict: { ticks: number; hash: string } };
  expect(await game.advance(verdict.ticks)).toMatchObject({ hash: verdict.hash });
});

test('A-SAVE-3: Afterglass opens a keep from the mail, with its note as text, and refuses a bad one', async ({
  page,
}) => {
  const note = `It’s "dark" > ${MARKUP} 🕯`;
  const good = edited(sample('afterglass/replay-1-year.json'), { 'seasons.3.note': note });
  const game = new AfterglassPage(page);
  await game.open();
  await game.press('intro-unguided');
  await pick(page, 'year.json', Buffer.from(good));
  await expect(page.locator('#again-note')).toHaveValue(note);
  const { hash } = await game.state();
  const exported = String((await game.call('replay')).text);
  await expectRefusals(page, good, '#file-trouble');

  // What the page exports has no space of its own, so it bears even stray ones.
  await pick(page, 'mail.txt', inUtf16(mailed(exported.replace(/.{50}/g, '$& '))));
  await expect(page.locator('#alerts')).toContainText('mail.txt');
  await expect(page.locator('#again-note')).toHaveValue(note);
  await expect(page.locator('#smuggled')).toHaveCount(0);
  expect(await game.state()).toMatchObject({ hash });
});
