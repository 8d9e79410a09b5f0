// Whether two hours of play leave a page as large as they found it.

import type { CDPSession, Page } from '@playwright/test';
import type { Player } from '../../tests/browser/players.ts';
import { SUBJECTS, type Subject } from '../../tests/browser/subjects.ts';
import { note } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import type { Figure } from './figures.ts';

const MB = 2 ** 20;
const MINUTES = 120;
/** By then the page has been through every kind of game and screen, and its caches are filled. */
const EARLY_MINUTES = 30;
/** Of each such spell, the first two thirds are lasting games and the rest are short ones. */
const SPELL_MINUTES = 30;

/** What is measured, and how much it may grow. */
const SIZES = {
  memory: { name: 'WebAssembly memory', unit: 'MB', decimals: 2, atMost: 0 },
  allocated: { name: 'allocated in it', unit: 'MB', decimals: 2, atMost: 0.25 },
  heap: { name: 'JavaScript heap', unit: 'MB', decimals: 2, atMost: 0.5 },
  nodes: { name: 'DOM nodes', unit: 'nodes', decimals: 0, atMost: 10 },
  listeners: { name: 'event listeners', unit: '', decimals: 0, atMost: 5 },
} as const;
type Sizes = Record<keyof typeof SIZES, number>;

interface Minute {
  games: number;
  lasting: boolean;
  begins: boolean;
}

/** Runs inside the page. Answers how many games have been begun. */
async function playMinute(player: Player, { games, lasting, begins }: Minute): Promise<number> {
  const RATE = 20;
  const FRAMES_OF_A_TURN = 10;
  const TURNS = 120;
  const TURNS_ON_AN_END_SCREEN = 24;
  const DRAW_EVERY_TURNS = 20;
  const { game } = window;
  if (begins) player.begin((games += 1), lasting);
  for (let turn = 0; turn < TURNS; turn += 1) {
    const state = game.state();
    if (!player.idle(state)) player.play(state, turn);
    else if (turn % TURNS_ON_AN_END_SCREEN === 0) player.begin((games += 1), lasting);
    game.frames(FRAMES_OF_A_TURN, { rate: RATE, draw: turn % DRAW_EVERY_TURNS === 0 });
    // Lets the page lay itself out, and hand over its sound and its files.
    if (turn % DRAW_EVERY_TURNS === 0) await new Promise((resolve) => requestAnimationFrame(resolve));
  }
  await game.stored();
  return games;
}

/** From a fresh game, through its menus and the site's, and into its viewer. It ends on that game again. */
async function tour(page: Page, subject: Subject): Promise<void> {
  const settle = () => page.evaluate(() => window.game.frames(40));
  const begin = () => page.evaluate(() => void window.game.start({ seed: 1 }));
  await begin();
  for (const id of subject.tour) {
    await settle();
    await page.locator(`#${id}`).dispatchEvent('click');
    if (id !== subject.tour[0]) continue;
    await page.locator('#site-options').dispatchEvent('click');
    await page.locator('dialog[open]').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('dialog[open]').waitFor({ state: 'detached' });
  }
  await settle();
  const { text } = await page.evaluate(() => window.game.call('replay'));
  await page.evaluate((call) => void window.game.call(...call), subject.watch(String(text)));
  await settle();
  await begin();
  await settle();
  await page.evaluate(() => window.game.redraw());
}

async function sizesOf(page: Page, browser: CDPSession): Promise<Sizes> {
  // The first collection only lets go of what the second then frees.
  for (let round = 0; round < 3; round += 1) await browser.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
  const { heapBytes, heapUsedBytes } = await page.evaluate(() => window.game.figures());
  return {
    memory: heapBytes / MB,
    allocated: heapUsedBytes / MB,
    heap: (usedSize + backingStorageSize) / MB,
    nodes,
    listeners: jsEventListeners,
  };
}

async function soak(page: Page, subject: Subject): Promise<Figure[]> {
  const browser = await page.context().newCDPSession(page);
  await page.keyboard.press('Shift+Digit0'); // any key starts the sound
  await page.evaluate(async () => {
    window.game.hold(true);
    await window.game.annex();
  });
  const player = await page.evaluateHandle(subject.player);
  const readings: Sizes[] = [];
  let games = 0;
  for (let minute = 0; minute < MINUTES; minute += 1) {
    const third = (3 * (minute % SPELL_MINUTES)) / SPELL_MINUTES;
    games = await player.evaluate(playMinute, { games, lasting: third < 2, begins: third % 2 === 0 });
    const played = minute + 1;
    if (played % (SPELL_MINUTES / 3) === 0 && third > 1) await tour(page, subject);
    if (played === EARLY_MINUTES || played === MINUTES) readings.push(await sizesOf(page, browser));
  }
  const { state } = await page.evaluate(() => window.game.audio());
  note(`${subject.name}: ${games} games, with the sound ${state}`);

  return Object.entries(SIZES).flatMap(([key, { name, atMost, ...manner }]) => {
    const [early = NaN, late = NaN] = readings.map((sizes) => sizes[key as keyof Sizes]);
    return [
      { name: `${subject.name}: ${name}, after ${EARLY_MINUTES} minutes`, value: early, ...manner },
      { name: `  after ${MINUTES}`, value: late, ...manner },
      { name: '  growth', value: late - early, ...manner, atMost },
    ];
  });
}

export async function measureSoak(folder: string, subjects = SUBJECTS): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const subject of subjects) {
    await inBrowser(folder, async (page, open) => {
      await page.setViewportSize({ width: 812, height: 500 });
      await open(subject.path, '?test&redraw=Infinity');
      figures.push(...(await soak(page, subject)));
    });
  }
  return figures;
}
