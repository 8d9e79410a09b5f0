import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { nativeVerdict } from './native';
import { SubjectPage } from './subject-page';
import { CANDLES, FIRELIGHT, SUBJECTS } from './subjects';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const POISON_SEED = 987654321;

/** Runs before the page. Leaves the memory of the game's module, the first that the page makes, on `window`. */
function exposeMemory(): void {
  const instantiate = WebAssembly.instantiate.bind(WebAssembly);
  const expose = async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    if (!('memory' in window)) Reflect.set(window, 'memory', memory);
    return instance;
  };
  Reflect.set(WebAssembly, 'instantiate', expose);
}

/** Runs before the page. Handing the game a text that holds the seed traps, as a fault in its reader would. */
function poison(seed: number): void {
  // (module (func unreachable) (start 0))
  const trap = Uint8Array.from(atob('AGFzbQEAAAABBAFgAAADAgEACAEACgUBAwAACw=='), (byte) =>
    byte.charCodeAt(0),
  );
  const encode = TextEncoder.prototype.encode.bind(new TextEncoder());
  TextEncoder.prototype.encode = (text = '') => {
    if (text.includes('"checksum"') && text.includes(`"${seed}"`))
      new WebAssembly.Instance(new WebAssembly.Module(trap));
    return encode(text);
  };
}

async function expectCrash(page: Page, error: RegExp): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error');
  await expect(page.getByRole('alertdialog')).toContainText('Something broke');
  await expect(page.locator('#crash-details')).toContainText(error);
}

async function downloaded(page: Page, id: string): Promise<{ path: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator(`#${id}`).click()]);
  const path = await download.path();
  return { path, text: await readFile(path, 'utf8') };
}

async function loadAgainBy(page: Page, button: string | RegExp): Promise<void> {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: button }).click()]);
}

for (const subject of SUBJECTS) {
  const { name, tag, saveKey } = subject;

  test(`${name}: a trap gives a replay up to the crash, and leaves the last save${tag}`, async ({
    page,
    context,
    expectedErrors,
  }) => {
    expectedErrors.push(/RuntimeError/);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.addInitScript(exposeMemory);
    const game = new SubjectPage(page, subject);
    await game.open();
    const saved = await game.playSome();
    await game.interrupt();
    await game.playOn(1); // the hash of Candles moves only once a second
    await game.advance(7);
    const { hash, tick } = await game.state();
    expect(hash).not.toBe(saved.hash);
    const before = await game.stored();

    await expect(game.call('trap')).rejects.toThrow('The game has stopped');
    await expectCrash(page, /RuntimeError: unreachable/);
    const replay = await downloaded(page, 'crash-replay');
    expect(nativeVerdict(replay.path)).toMatchObject({ hash, ticks: tick });
    await page.locator('#crash-copy').click();
    await expect(page.getByRole('status').filter({ hasText: 'copied' })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(`^RuntimeError: unreachable\n${name.toLowerCase()} v\\d.*\n.*Chrome/`),
    );

    await loadAgainBy(page, 'Try again');
    await game.whole();
    expect((await game.stored())[saveKey]).toBe(before[saveKey]);
    await game.expectWaitingAt(saved);
    const watched = await game.call(...subject.watch(replay.text));
    expect(watched.replay ?? watched.speed).toBeTruthy();

    await test.step('with its memory ruined, the replay is that of the last save', async () => {
      await page.evaluate(() => {
        const { buffer } = Reflect.get(window, 'memory') as WebAssembly.Memory;
        new Uint8Array(buffer).fill(0xff);
      });
      await expectCrash(page, /RuntimeError/);
      expect(nativeVerdict((await downloaded(page, 'crash-replay')).path)).toMatchObject({
        hash: saved.hash,
      });
      await expect(page.getByRole('alertdialog')).toContainText('up to your last save.');
    });
  });

  test(`${name}: a save that crashes every load does not lock the player out @long`, async ({ page }) => {
    await page.addInitScript(poison, POISON_SEED);
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome(1, POISON_SEED);
    await page.reload();
    await expectCrash(page, /unreachable/);
    await expect(page.locator('#crash-set-aside')).toBeHidden();
    const save = (await game.stored())[saveKey];

    await loadAgainBy(page, 'Try again');
    await loadAgainBy(page, 'Play without saving');
    await game.whole();
    await game.playSome();
    await expect(page.locator(subject.notSaving)).toBeVisible();
    await page.reload();
    await expectCrash(page, /unreachable/);

    await loadAgainBy(page, 'Try again');
    const loaded = page.waitForEvent('load');
    expect((await downloaded(page, 'crash-set-aside')).text).toBe(save);
    await loaded;
    await game.whole();
    expect((await game.stored())[`${saveKey}.crashed`]).toBe(save);
    const fresh = await game.playSome();
    await game.reload();
    await game.expectWaitingAt(fresh);
  });
}

test('an uncaught error of our scripts saves and stops the game, and one of others does not', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/on purpose/);
  const game = new SubjectPage(page, FIRELIGHT);
  await game.open();
  await page.evaluate(() => reportError(new Error('an extension, on purpose')));
  const before = await game.playSome(2.5);
  await page.evaluate(() => {
    document.documentElement.toggleAttribute = () => {
      throw new Error('the shell, on purpose');
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'any'));
    dispatchEvent(new DragEvent('dragover', { dataTransfer }));
  });
  await expectCrash(page, /the shell, on purpose/);
  expect(nativeVerdict((await downloaded(page, 'crash-replay')).path)).toMatchObject({ hash: before.hash });
  expect((await game.stored())[FIRELIGHT.saveKey]).toContain(before.hash);
});

test('GameNet: a crash gives its last row, and the game goes on from its save @long', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/RuntimeError/);
  const game = new SubjectPage(page, CANDLES);
  await game.open();
  await game.start({ seed: 1, mode: 'gamenet' });
  await game.send({ stick: [1, 0] });
  const saved = await game.advance(60).then(() => game.interrupt().then(() => game.state()));
  await expect(game.call('trap')).rejects.toThrow();
  await expectCrash(page, /unreachable/);
  expect(nativeVerdict((await downloaded(page, 'crash-replay')).path)).toMatchObject({ hash: saved.hash });

  await loadAgainBy(page, 'Try again');
  await game.whole();
  await expect(page.locator('#pause-page')).toBeVisible();
  expect(await game.state()).toMatchObject({ world: 'gamenet', hash: saved.hash });
  await page.locator('#back').click();
  expect((await game.advance(30)).tick).toBeGreaterThan(saved.tick);
});
