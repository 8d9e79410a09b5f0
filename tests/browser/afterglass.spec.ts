// Playing Afterglass with a mouse and with fingers.

import type { Locator } from '@playwright/test';
import type { Point, Spot } from './afterglass-page';
import { expect, test, type Player } from './afterglass-player';
import { HELD_QUERY } from './held-page';

/** Where the guide's marks are, once the Barracks has added a floor. */
const LINE: Spot[] = [
  { level: 1, x: 16 },
  { level: 1, x: 96 },
];
const FIRST_CARDS = 'welcome jobs building guards rifts veilMirrors light posts nightWork grips rite traits';
const MOST_TURNS = 40;

/** Runs inside the page. Lets time go by until the guide has a card, and names it. */
function awaitCard(): string {
  const MOST_SECONDS = 120;
  for (let tenth = 0; tenth < 10 * MOST_SECONDS; tenth += 1) {
    window.game.frames(6);
    const card = /lesson-(\w+)/.exec(document.querySelector('#guide')?.className ?? '')?.[1];
    if (card) return card;
  }
  throw new Error(`The guide fell silent: ${JSON.stringify(window.game.state())}`);
}

/** Does what a card says, and no more. */
async function obey(player: Player, card: string): Promise<void> {
  const pressWhatItPointsTo = () => player.use(player.page.locator('.pointed').first());
  if (['welcome', 'building', 'guards', 'nightWork', 'traits'].includes(card)) {
    await pressWhatItPointsTo();
  } else if (card === 'light' || card === 'guttering') {
    await pressWhatItPointsTo();
    for (const spot of LINE) await player.tap({ spot });
  } else if (card === 'posts') {
    await pressWhatItPointsTo();
    const shades = (await player.state()).shades.toSorted((a, b) => a.x - b.x);
    for (const [side, spot] of LINE.entries()) {
      await player.tap({ shade: shades[side]?.id ?? NaN });
      await player.tap({ spot });
    }
  } else {
    await player.press('guide-next');
  }
}

async function middleOf(control: Locator): Promise<Point> {
  const box = await control.boundingBox();
  if (!box) throw new Error('It is not on the screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test('A-GUIDE-1, A-GUIDE-2, A-UI-3: a newcomer follows the guide from the intro to the second day @both @engines', async ({
  page,
  player,
}) => {
  await player.open(`${HELD_QUERY}&seed=1`);
  await player.press('intro-guided');
  const cards = new Set<string>();
  for (let turn = 0; (await player.state()).day === 1; turn += 1) {
    expect(turn, [...cards].join(' ')).toBeLessThan(MOST_TURNS);
    const card = await page.evaluate(awaitCard);
    await expect(page.locator('#guide-words')).toBeInViewport();
    cards.add(card);
    if (card === 'nightWork') {
      const { candles, shades } = await player.state();
      for (const placed of [candles, shades]) {
        expect(placed.map(({ level }) => level)).toEqual([1, 1]);
        for (const { x } of LINE) expect(placed.some((each) => Math.abs(each.x - x) <= 1)).toBe(true);
      }
    }
    await obey(player, card);
  }

  cards.delete('guttering'); // It depends on how the night goes.
  expect([...cards].join(' ')).toBe(FIRST_CARDS);
  const morning = await player.state();
  expect(morning).toMatchObject({ day: 2, phase: 'day', floors: 2, cracks: 0, paused: false });
  expect(morning.living.map(({ job }) => job)).toContain('guard');
});

test('A-UI-4, A-GUIDE-2: words explain themselves, a drag pans, and a pinch or the wheel zooms @both', async ({
  page,
  player,
}) => {
  await player.open();
  await player.start({ seed: 1, guide: true });
  await player.pilot({ phase: 'place' });
  await player.call('skip');
  const tip = page.locator('#tip');

  await test.step('a word of a card', async () => {
    const word = page.locator('#guide .term').first();
    await (player.touch ? word.tap() : word.hover());
    await expect(tip.locator('b')).toHaveText(/^(The )?rift/i);
    await expect(tip).toBeInViewport({ ratio: 1 });
    await player.press('guide-skip');
    await expect(tip).toBeHidden();
  });

  await test.step('a tool, which is not taken up', async () => {
    const ward = page.locator('#tool-ward');
    await (player.touch ? player.fingers('touchStart', await middleOf(ward)) : ward.hover());
    await expect(tip).toContainText(/Ward.*essence/s);
    if (player.touch) await player.fingers('touchEnd');
    await player.press('zoom-fit');
    await expect(tip).toBeHidden();
    expect(await player.state()).toMatchObject({ tool: 'candle' });
  });

  const room = { room: 0 };
  await test.step('zooming holds the point between the fingers, or under the mouse', async () => {
    const { x, y } = await player.where(room);
    const { zoom } = await player.state();
    if (player.touch) {
      const apart = (gap: number) => [x - gap, x + gap].map((across) => ({ x: across, y }));
      await player.fingers('touchStart', ...apart(30));
      for (const gap of [40, 50, 60]) await player.fingers('touchMove', ...apart(gap));
      await player.fingers('touchEnd');
    } else {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, -100);
    }
    await expect.poll(async () => (await player.state()).zoom).toBeGreaterThan(zoom);
    const held = await player.where(room);
    expect(Math.hypot(held.x - x, held.y - y)).toBeLessThan(12);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  });

  await test.step('the picture follows a drag, and only a tap spends a candle', async () => {
    const from = await player.where(room);
    const to = { x: from.x + 30, y: from.y + 40 };
    await player.drag(from, to);
    const moved = await player.where(room);
    expect(Math.hypot(moved.x - to.x, moved.y - to.y)).toBeLessThan(12);
    expect((await player.state()).candles).toEqual([]);
    await player.tap(room);
    expect((await player.state()).candles).toMatchObject([{ level: 0 }]);
  });
});

test("A-SND-1: Firelight's title leads here, and the first press starts the sound", async ({
  page,
  game: firelight,
  player,
}) => {
  await firelight.visit(HELD_QUERY);
  await page.getByRole('link', { name: 'Afterglass' }).click();
  await expect(page).toHaveTitle('Afterglass');
  await expect(page.locator('#intro-guided')).toBeVisible();

  await player.open();
  const probe = () => page.evaluate(() => window.game.audio());
  expect((await probe()).state).toBe('waiting');
  await player.press('intro-unguided');
  await player.hold(false);
  await expect.poll(async () => (await probe()).peak).toBeGreaterThan(0);
});
