// Keys: rebinding, layouts, and what must be left to the browser.

import type { Page } from '@playwright/test';
import { AfterglassPage, type KeepState } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

const hintOn = (page: Page, id: string) => page.locator(`#${id} > .ui-key`);

/** Playwright's keyboard is QWERTY, so another layout's key goes by the protocol. */
async function typeOn(page: Page, code: string, key: string, types = ['keyDown', 'keyUp']): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  for (const type of types)
    await keyboard.send('Input.dispatchKeyEvent', { type: type as 'keyUp', code, key });
  await keyboard.detach();
}

async function openControls(page: Page): Promise<void> {
  await page.locator('#site-options').dispatchEvent('click');
  await page.getByRole('tab', { name: 'Controls' }).dispatchEvent('click');
  await page.locator('#keys-reset').waitFor();
}

async function rebind(page: Page, action: string, ...keys: string[]): Promise<void> {
  await page.locator(`#key-${action}`).focus();
  for (const key of ['Enter', ...keys]) await page.keyboard.press(key);
}

const capOf = (page: Page, name: string) =>
  page.locator(`#keys .cap.${name}`).evaluate((cap) => getComputedStyle(cap, '::before').content);

test('a key is rebound, swapped and reset, and each hint follows it and the layout', async ({
  page,
  game,
}) => {
  await game.open(HELD_QUERY);
  await openControls(page);
  const said = page.locator('#keys-said');
  await rebind(page, 's', 'Control+q', 'F2');
  await expect(said).toContainText('belongs to the browser');
  await page.keyboard.press('Escape');
  await expect(said).toHaveText('Nothing has changed.');
  await rebind(page, 's', 'g');
  await expect(said).toHaveText('“Stoke” is now G. That was the key of “Get wood”, which is now S.');
  await rebind(page, 'j', 'Semicolon');

  await game.reload();
  await game.hold();
  await page.locator('#help').dispatchEvent('click');
  await expect(page.locator('#keys li')).toContainText(['Gstoke', 'Sget wood', 'F, Spaceslam', ';journal']);
  await game.start({ seed: 7 });
  await expect(hintOn(page, 'stoke')).toHaveText('G');
  await expect(page.locator('#gather')).toHaveAttribute('aria-keyshortcuts', 'S');
  for (const key of ['j', 's']) await page.keyboard.press(key);
  expect(await game.state()).toMatchObject({ errand: 'wood' });
  await expect(page.locator('#entries')).toHaveCount(0);

  await game.start({ seed: 7 });
  await typeOn(page, 'Semicolon', 'ж');
  await expect(page.locator('#entries')).toHaveCount(1);
  await game.frames(40);
  await page.keyboard.press('Escape');
  await typeOn(page, 'KeyU', 'г');
  await expect(hintOn(page, 'stoke')).toHaveText('П');
  await expect(hintOn(page, 'journal')).toHaveText('Ж');

  await page.keyboard.press('Escape');
  await openControls(page);
  await page.locator('#keys-reset').dispatchEvent('click');
  await expect(page.locator('#key-s')).toHaveAccessibleName('Stoke: Ы');
});

test('Candles moves by place, shows the local letters, and creeps and blows with no hold @long', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const signs = new Map(Object.entries({ KeyW: 'z', KeyZ: 'w', KeyA: 'q', KeyQ: 'a' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: () => Promise.resolve(signs) } });
  });
  const game = new CandlesPage(page);
  await game.open();
  await game.start({ seed: 1 });
  expect([await capOf(page, 'move'), await capOf(page, 'throw')]).toEqual(['"ZQSD"', '"A"']);
  await typeOn(page, 'KeyA', 'q', ['keyDown']);
  expect(await game.wait(0.3)).toMatchObject({ running: true });
  await typeOn(page, 'KeyA', 'q', ['keyUp']);

  await page.keyboard.press('Escape');
  await openControls(page);
  for (const id of ['toggleBlow', 'toggleCreep']) await page.locator(`#${id}`).dispatchEvent('click');
  await rebind(page, 'KeyD', 'l');
  await rebind(page, 'KeyE', 'h');
  await page.keyboard.press('Escape');
  await game.start({ seed: 1 });
  expect(await Promise.all(['move', 'act', 'hints'].map((cap) => capOf(page, cap)))).toEqual([
    '"ZQSL"',
    '"H"',
    '"E"',
  ]);
  const goes = async (key: string) => {
    const [from = 0] = (await game.wait(0.3)).kid as number[];
    await page.keyboard.down(key);
    const { kid, running } = await game.wait(0.3);
    await page.keyboard.up(key);
    return { moved: ((kid as number[])[0] ?? 0) > from + 0.2, running };
  };
  expect(await goes('d')).toEqual({ moved: false, running: false });
  await page.keyboard.press('Shift');
  expect(await goes('l')).toEqual({ moved: true, running: false });
  await page.keyboard.press('Shift');
  expect(await goes('l')).toEqual({ moved: true, running: true });

  await game.stage({ kid: (await game.plan()).candles[4], monster: [1.5, 21] });
  await game.wait(0.3);
  await page.keyboard.press('h');
  expect(await game.wait(1.6)).toMatchObject({ score: 1 });
});

test('A-UI-3: keys put a candle anywhere with the cursor, and the tips name the keys that work', async ({
  page,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem('test:site:controls', '{"version":1,"keys":{"afterglass":{"space":"t","2":"y"}}}');
  });
  const game = new AfterglassPage(page);
  await game.open();
  await game.flown({ phase: 'place' });
  await game.call('skip');
  await expect(page.locator('#play')).toHaveAttribute('aria-description', /\nT stops the clock/);
  await expect(page.locator('#speed-1')).toHaveAttribute('aria-description', /keys 1, Y and 4/);

  const before = await game.state();
  const spot = { level: before.floors - 1, x: 41.5 };
  const to = await game.where({ spot });
  for (const key of ['c', 'f']) await page.keyboard.press(key);
  const { x = 0, y = 0, width = 0 } = (await page.locator('#aim').boundingBox()) ?? {};
  const strides = async (by: number, less: string, more: string) => {
    const [key, length] = [by < 0 ? less : more, Math.round(Math.abs(by))];
    for (let stride = 8; stride <= length; stride += 8) await page.keyboard.press(key);
    for (let fine = 0; fine < length % 8; fine += 1) await page.keyboard.press(`Shift+${key}`);
  };
  await strides(to.x - x - width / 2, 'ArrowLeft', 'ArrowRight');
  await strides(to.y - y - width / 2, 'ArrowUp', 'ArrowDown');
  await page.keyboard.press('Enter');
  const after: KeepState = await game.state();
  expect(after.phase).toBe('place');
  expect(after.candles.slice(before.candles.length)).toMatchObject([spot]);
  await page.keyboard.press('Escape');
  await expect(page.locator('#aim')).not.toBeFocused();
  expect(await game.state()).toMatchObject({ panel: 'none' });
});

const GAMES = [
  { name: 'Firelight', tag: '', open: (page: Page) => new GamePage(page), bound: 's' },
  { name: 'Candles', tag: '@long', open: (page: Page) => new CandlesPage(page), bound: 'm' },
  { name: 'Afterglass', tag: '@long', open: (page: Page) => new AfterglassPage(page), bound: 'l' },
];

for (const { name, tag, open, bound } of GAMES) {
  test(`${name} cancels its own keys and those that scroll, and leaves the rest to the browser ${tag}`, async ({
    page,
  }) => {
    const game = open(page);
    await game.open(HELD_QUERY);
    await game.hold();
    await game.start({ seed: 1 });
    const cancelled = await page.evaluateHandle(() => {
      const keys: string[] = [];
      addEventListener('keydown', (event) => {
        if (event.defaultPrevented) keys.push(event.key);
      });
      return keys;
    });
    const browsers = [
      'F11',
      'F12',
      'F6',
      'u',
      '/',
      `Control+${bound}`,
      `Alt+${bound}`,
      `Meta+${bound}`,
      'Alt+ArrowUp',
    ];
    const own = [bound, 'ArrowDown', 'ArrowRight', 'PageDown', 'End', ' '];
    for (const key of [...browsers, ...own, 'Tab']) await page.keyboard.press(key);
    for (let repeat = 0; repeat < 2; repeat += 1) await page.keyboard.down('u');
    expect(await cancelled.jsonValue()).toEqual(own);
  });
}

test('Afterglass lets go of a held arrow and of a drag when the page loses the focus @long', async ({
  page,
}) => {
  const game = new AfterglassPage(page);
  await game.open();
  await game.tallKeep();
  for (const key of ['=', '=']) await page.keyboard.press(key);
  const room = () => game.where({ room: 0 });
  const first = await room();
  await page.keyboard.down('ArrowUp');
  await game.wait(0.1);
  await page.keyboard.press('Tab'); // between our own buttons, it stays held
  const panned = await room();
  await game.wait(0.1);
  expect(new Set([first.y, panned.y, (await room()).y]).size).toBe(3);

  await page.mouse.move(640, 300);
  await page.mouse.down();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const left = await room();
  await page.mouse.move(640, 200);
  await game.wait(0.3);
  expect(await room()).toEqual(left);
});

test('A-UI-4: a finger that misses a readout or a term by a little still gets its tip @touch @long', async ({
  page,
}) => {
  const game = new AfterglassPage(page);
  await game.open();
  await game.start({ seed: 1, guide: true });
  await game.pilot({ phase: 'place' });
  await game.call('skip');
  await page.setViewportSize({ width: 568, height: 320 });
  const title = page.locator('#tip b');
  const tapBy = async (selector: string, down: number) => {
    await game.settle();
    const subject = page.locator(selector).first();
    const { x = 0, y = 0, width = 0, height = 0 } = (await subject.boundingBox()) ?? {};
    await page.touchscreen.tap(x + width / 2, y + height / 2 + down);
  };
  const titleOf = async (selector: string) =>
    (await page.locator(selector).first().getAttribute('aria-description'))?.split('\n')[0] ?? selector;

  for (const explained of ['.store', '.store + .store', '.store + .store + .store']) {
    await tapBy('.store', 3);
    await expect(title).toHaveText(await titleOf(explained));
  }
  // The tip lies over the guide, until a tap puts it away.
  await tapBy('#tip', 0);
  await expect(title).toBeHidden();
  await tapBy('#guide .term', -13);
  await expect(title).toHaveText(await titleOf('#guide .term'));
});

test('C-IN-3: Candles tracks each finger, and lets go of one whose touch is cancelled @touch @long', async ({
  page,
}) => {
  const game = new CandlesPage(page);
  await game.open();
  await game.start({ seed: 1 });
  const screen = await page.context().newCDPSession(page);
  const { x = 0, y = 0 } = (await page.locator('#act').boundingBox()) ?? {};
  const onButton = { id: 2, x: x + 30, y: y + 30 };
  const touch = (type: 'touchStart' | 'touchMove', thumb: number) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ id: 1, x: thumb, y: 200 }, onButton] });
  await touch('touchStart', 100);
  await touch('touchMove', 150);
  await expect(page.locator('#stick')).toHaveCSS('--stick-right', '50px');
  await expect(page.locator('[data-held]')).toHaveCount(2);
  expect(await game.wait(0.3)).toMatchObject({ running: true });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await expect(page.locator('[data-held]')).toHaveCount(0);
  expect(await game.wait(0.3)).toMatchObject({ running: false });
});
