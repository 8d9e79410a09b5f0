// What a frame costs and how much memory the module holds, while the bot plays in the real page.

import { chromium, type Page } from '@playwright/test';
import playwright from '../../playwright.config.ts';
import type { Figures } from '../../web/shell/test-hook.ts';
import { serve } from '../scripts/server.ts';
import { Failure, note } from '../setup/process.js';
import { mean, percentile, type Figure } from './figures.ts';

const NIGHTS = 10;
const DEATHS = ['dark', 'starve', 'burn', 'mimic', 'hand', 'handAway', 'hunter', 'risen', 'falseStranger'];
const MEGABYTE = 1 << 20;
// The test hook draws the frames; the page's own loop would spend the cores on software GL.
const QUERY = '?test&redraw=3600000';

export interface Night {
  /** The means over each second of play that was drawn. */
  seconds: Figures[];
  end: Figures;
}

/** Runs inside the page, so it can use nothing from this file. */
function playNight(seed: number): Night {
  const DRAW_EVERY = 7; // out of step with anything that recurs on round seconds, such as saving
  const STILL_SECONDS_AT_END = 10;
  const { game } = window;
  game.hold(true);
  game.start({ seed, bot: 'strong' });
  game.figures();

  const seconds: Figures[] = [];
  for (let second = 0, still = 0; still < STILL_SECONDS_AT_END; second += 1) {
    const draw = second % DRAW_EVERY === 0;
    const before = game.state().tick;
    game.frames(60, { draw });
    const figures = game.figures();
    still = game.state().tick === before ? still + 1 : 0;
    if (draw && still === 0) seconds.push(figures);
  }
  return { seconds, end: game.figures() };
}

/** The mean cost of a frame over one death's scene. It too runs inside the page. */
function playDeath(cause: string): number {
  const FRAMES_IN_SHORTEST_SCENE = 330;
  const { game } = window;
  game.start({ seed: 1 });
  game.stage({ phase: 'dead', demise: { cause } });
  game.figures();
  game.frames(FRAMES_IN_SHORTEST_SCENE, { draw: true });
  return game.figures().cpuMs;
}

async function deathFigures(page: Page): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const cause of DEATHS) {
    const value = await page.evaluate(playDeath, cause);
    figures.push({
      name: `CPU for a frame of the death ${cause}`,
      value,
      unit: 'ms',
      decimals: 2,
      atMost: 2,
    });
  }
  return figures;
}

async function playNights(page: Page, url: string): Promise<Night[]> {
  await page.goto(url + QUERY);
  const html = await page.waitForSelector('html:not([data-state=loading])', { state: 'attached' });
  if ((await html.getAttribute('data-state')) !== 'ready') {
    throw new Failure(`The page did not start: ${await page.innerText('body')}`);
  }
  const nights: Night[] = [];
  for (let seed = 1; seed <= NIGHTS; seed += 1) {
    note(`night ${seed} of ${NIGHTS}`);
    nights.push(await page.evaluate(playNight, seed));
  }
  return nights;
}

export function frameFigures(nights: Night[]): Figure[] {
  const seconds = nights.flatMap((night) => night.seconds);
  const all = (part: 'cpuMs' | 'rulesMs' | 'drawMs' | 'uiMs') => seconds.map((second) => second[part]);
  const time = { unit: 'ms', decimals: 2 };
  return [
    { name: 'CPU for a frame, mean', value: mean(all('cpuMs')), ...time, atMost: 2 },
    { name: '  rules, saving and sound', value: mean(all('rulesMs')), ...time },
    { name: '  drawing', value: mean(all('drawMs')), ...time },
    { name: '  controls and text', value: mean(all('uiMs')), ...time },
    { name: 'CPU for a frame, 95th percentile of seconds', value: percentile(all('cpuMs'), 0.95), ...time },
    { name: 'Frames measured', value: seconds.reduce((sum, second) => sum + second.frames, 0), unit: '' },
  ];
}

export function memoryFigures(nights: Night[]): Figure[] {
  const [first, last] = [nights.at(0)?.end, nights.at(-1)?.end];
  if (!first || !last) return [];
  const size = (bytes: number) => ({ value: bytes / MEGABYTE, unit: 'MB', decimals: 2 });
  return [
    { name: `WebAssembly memory after ${nights.length} nights`, ...size(last.heapBytes), atMost: 64 },
    { name: '  growth since the first night', ...size(last.heapBytes - first.heapBytes), atMost: 0 },
    { name: '  allocated after the first night', ...size(first.heapUsedBytes) },
    // A leak would hide in the unused part of the memory for a long time before the memory grew.
    {
      name: '  growth in what is allocated',
      ...size(last.heapUsedBytes - first.heapUsedBytes),
      atMost: 0.25,
    },
  ];
}

export async function measurePage(folder: string): Promise<Figure[]> {
  const browser = await chromium.launch(playwright.use?.launchOptions);
  const site = await serve(folder);
  try {
    note(`Chromium ${browser.version()}`);
    const page = await browser.newPage();
    const nights = await playNights(page, site.url);
    return [...frameFigures(nights), ...(await deathFigures(page)), ...memoryFigures(nights)];
  } finally {
    await browser.close();
    await site.close();
  }
}
