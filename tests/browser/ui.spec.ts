import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { UiNode } from '../../web/ui/tree';
import { expect, test } from './fixture';

let bundle: Rolldown.RolldownOutput['output'];

test.beforeAll(async () => {
  const lib = {
    entry: join(import.meta.dirname, 'ui-page.ts'),
    formats: ['es' as const],
    fileName: 'ui-page',
  };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  bundle = (built as [Rolldown.RolldownOutput])[0].output;
});

test.beforeEach(async ({ page }) => {
  await page.setContent('<meta name="viewport" content="width=device-width, initial-scale=1">');
  for (const file of bundle) {
    if (file.type === 'chunk') await page.addScriptTag({ content: file.code, type: 'module' });
    else await page.addStyleTag({ content: String(file.source) });
  }
  await page.waitForFunction(() => 'show' in window);
});

const button = (id: string, more: Partial<UiNode> = {}): UiNode => ({
  kind: 'button',
  id,
  text: id,
  ...more,
});
const panel = (...children: UiNode[]): UiNode => ({ kind: 'panel', children });
const dialog = (id: string, ...children: UiNode[]): UiNode => ({ kind: 'dialog', id, label: id, children });

function show(page: Page, tree: UiNode | undefined, gauges: number[] = []): Promise<void> {
  return page.evaluate(
    (given) => {
      window.show(given.tree, given.gauges);
    },
    { tree, gauges },
  );
}

const heard = (page: Page) => page.evaluate(() => window.heard.splice(0));

test('every kind of node becomes the HTML that a screen reader expects', async ({ page }) => {
  const row = (kind: 'cell' | 'headerCell', text: string): UiNode => ({
    kind: 'row',
    children: [{ kind, text }],
  });
  await show(
    page,
    dialog(
      'Stores',
      { kind: 'heading', level: 3, text: 'Tonight' },
      { kind: 'text', text: 'Cold.' },
      button('Stoke', { key: 's', refusal: 'No wood.' }),
      button('Music', { pressed: true }),
      { kind: 'meter', id: 'fire', label: 'Fire', gauge: 0 },
      { kind: 'list', children: [{ kind: 'item', text: 'Salt' }] },
      { kind: 'table', label: 'Best', children: [row('headerCell', 'Score'), row('cell', '12')] },
      { kind: 'input', id: 'initials', label: 'Initials', text: 'AB' },
      { kind: 'picture', source: 'face', label: 'A face' },
      { kind: 'live', id: 'news', text: 'A knock.' },
      { kind: 'link', text: 'Candles', source: 'candles/' },
    ),
    [0.5],
  );
  await expect(page.locator('#shell-ui')).toMatchAriaSnapshot(`
    - dialog "Stores":
      - heading "Tonight" [level=3]
      - paragraph: Cold.
      - button "Stoke" [disabled]
      - button "Music" [pressed]
      - meter "Fire"
      - list:
        - listitem: Salt
      - table "Best":
        - row "Score":
          - columnheader "Score"
        - row "12":
          - cell "12"
      - textbox "Initials": AB
      - img "A face"
      - status: A knock.
      - link "Candles"
  `);
  await expect(page.locator('#Stoke')).toHaveAccessibleDescription('No wood.');
});

test('text stays text', async ({ page }) => {
  const markup = '<b>bold</b> &amp; "quoted" [key s]';
  await show(page, panel({ kind: 'text', id: 'name', text: markup, label: markup }));
  await expect(page.locator('#name')).toHaveText(markup);
  await expect(page.locator('#shell-ui b')).toHaveCount(0);
});

test('anchors are in the pixels of the room, however deep the node', async ({ page }) => {
  const spot = button('spot', { anchor: [100, 50, 30, 20] });
  await show(
    page,
    panel(panel({ kind: 'text', text: 'Above' }, panel(spot, button('ember', { anchor: [160, 90, 0, 0] })))),
  );
  expect(await page.locator('#spot').boundingBox()).toEqual({ x: 240, y: 110, width: 60, height: 40 });
  const ember = await page.locator('#ember').boundingBox();
  expect(ember && ember.x + ember.width / 2).toBeCloseTo(360);
  expect(ember && ember.y + ember.height / 2).toBeCloseTo(190);
});

test('a gauge moves without a new tree, and leaves nothing behind', async ({ page }) => {
  const meter: UiNode = { kind: 'meter', id: 'fire', label: 'Fire', gauge: 0 };
  await show(page, panel(meter, button('stoke', { gauge: 1 })), [0.25, 1]);
  await show(page, undefined, [0.75, 0.5]);
  await expect(page.locator('#fire')).toHaveAttribute('aria-valuenow', '75');
  await expect(page.locator('#stoke')).toHaveCSS('--fraction', '0.5');
  await show(page, panel(meter, button('stoke')), [0.75]);
  await expect(page.locator('#stoke')).toHaveCSS('--fraction', '');
});

test('a picture is asked for once, and shown at the scale of the room', async ({ page }) => {
  const face: UiNode = { kind: 'picture', source: 'face' };
  await show(page, panel(face));
  await show(page, panel(button('new'), face, { ...face, id: 'second' }));
  expect(await heard(page)).toEqual(['picture face']);
  const second = page.locator('#second');
  expect(await second.boundingBox()).toMatchObject({ width: 4, height: 2 });
  const pixels = await second.evaluate((canvas: HTMLCanvasElement) => [
    ...(canvas.getContext('2d')?.getImageData(0, 0, 2, 1).data ?? []),
  ]);
  expect(pixels).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
});

test('the focus stays on a button that changes, is refused, or moves', async ({ page }) => {
  await show(page, panel(button('eat'), button('stoke')));
  await page.locator('#stoke').focus();
  await show(page, panel(button('slam'), button('stoke', { refusal: 'No wood.' }), button('eat')));
  await expect(page.locator('#stoke')).toBeFocused();
  await show(page, panel(panel(button('stoke', { tip: 'Stoke\n[key s] feeds it.', refusal: 'No wood.' }))));
  await expect(page.locator('#stoke')).toBeFocused();
  await expect(page.locator('#stoke')).toHaveAccessibleDescription('Stoke S feeds it. No wood.');

  await show(page, panel(panel(button('eat'))));
  await expect(page.locator('div:has(> #eat)')).toBeFocused();
  await page.keyboard.press('Space');
  expect(await heard(page)).toEqual(['key space']);
});

test('a dialog takes the focus, keeps Tab and the arrows inside, and gives it back', async ({ page }) => {
  await show(page, panel(button('journal')));
  await page.keyboard.press('Tab');
  await show(page, panel(button('journal'), dialog('book', button('older'), button('close'))));
  await expect(page.locator('#book')).toBeFocused();
  const walk = [
    ['Tab', 'older'],
    ['ArrowDown', 'close'],
    ['Tab', 'older'],
    ['Shift+Tab', 'close'],
  ] as const;
  for (const [key, id] of walk) {
    await page.keyboard.press(key);
    await expect(page.locator(`#${id}`)).toBeFocused();
  }
  await show(
    page,
    panel(button('journal'), dialog('sure', button('yes'), button('no', { autofocus: true }))),
  );
  await expect(page.locator('#no')).toBeFocused();
  await show(page, panel(button('journal')));
  await expect(page.locator('#journal')).toBeFocused();
});

test('P-IN-1: a held key counts once, and shortcuts stay with the browser', async ({ page }) => {
  await show(page, panel());
  await page.keyboard.down('s');
  await page.keyboard.down('s');
  await page.keyboard.up('s');
  for (const key of ['Control+e', 'Alt+e', 'Meta+e', 'F2', 'Shift+G']) await page.keyboard.press(key);
  expect(await heard(page)).toEqual(['key s', 'key g']);
});

test('Space and Enter press a focused button once, and the game does not hear them too', async ({ page }) => {
  await show(page, panel(button('eat', { refusal: 'Nothing is cooked.' })));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await heard(page)).toEqual(['press eat', 'press eat']);
});

test('after a click, Space goes to the game and not to the clicked button', async ({ page }) => {
  await show(page, panel(button('stoke')));
  await page.locator('#stoke').click();
  await page.keyboard.press('Space');
  expect(await heard(page)).toEqual(['press stoke', 'key space']);
});

test('typing reaches only the input, which shows what the game makes of it', async ({ page }) => {
  await show(page, panel({ kind: 'input', id: 'initials', label: 'Initials', text: 'A', autofocus: true }));
  await page.keyboard.press('End');
  await page.keyboard.press('s');
  await expect(page.locator('#initials')).toHaveValue('A');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  expect(await heard(page)).toEqual(['type initials As', 'press initials', 'key escape']);
});

test('P-PHONE-2: a tap is one press, on a tall button with no key hint or menu @touch', async ({ page }) => {
  await show(page, panel(button('stoke', { key: 's' })));
  const stoke = page.locator('#stoke');
  await stoke.tap();
  await stoke.tap();
  expect(await heard(page)).toEqual(['press stoke', 'press stoke']);
  expect((await stoke.boundingBox())?.height).toBeGreaterThanOrEqual(44);
  await expect(stoke).toHaveCSS('touch-action', 'manipulation');
  await expect(page.locator('.ui-key')).toBeHidden();
  const menuOpens = await stoke.evaluate((pressed) =>
    pressed.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
  );
  expect(menuOpens).toBe(false);

  await page.keyboard.press('e');
  await expect(page.locator('.ui-key')).toBeVisible();
});
