// What a frame costs and how much memory the module holds, while the bot plays in the real page.

import type { Page } from '@playwright/test';
import type { Figures } from '../../web/shell/test-hook.ts';
import { note } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import { mean, percentile, type Figure } from './figures.ts';
import { sceneFigures } from './scenes.ts';
import { wholeRunFigures } from './whole-run.ts';

const NIGHTS = 10;
const LATER_NIGHTS = [2, 3, 4, 5];
const MEGABYTE = 1 << 20;

export interface Night {
  /** The means over each second of play that was drawn. */
  seconds: Figures[];
  end: Figures;
}

/** Runs inside the page, so it can use nothing from this file. */
function playNight({ seed, night }: { seed: number; night: number }): Night {
  const DRAW_EVERY = 7; // out of step with anything that recurs on round seconds, such as saving
  const STILL_SECONDS_AT_END = 10;
  const { game } = window;
  game.start({ seed, night, bot: 'reference' });
  game.figures();

  const seconds: Figures[] = [];
  for (let second = 0, still = 0; still < STILL_SECONDS_AT_END; second += 1) {
    const draw = second % DRAW_EVERY === 0;
    const before = game.state().tick;
    game.frames(60, { draw });
    const figures = game.figures();
    if (game.state().phase === 'day') break;
    still = game.state().tick === before ? still + 1 : 0;
    if (draw && still === 0) seconds.push(figures);
  }
  return { seconds, end: game.figures() };
}

async function playFirstNights(page: Page): Promise<Night[]> {
  const nights: Night[] = [];
  for (let seed = 1; seed <= NIGHTS; seed += 1) {
    note(`first night ${seed} of ${NIGHTS}`);
    nights.push(await page.evaluate(playNight, { seed, night: 1 }));
  }
  return nights;
}

async function laterNightFigures(page: Page): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const night of LATER_NIGHTS) {
    note(`night ${night}`);
    const costs: number[] = [];
    for (const seed of [1, 2]) {
      const { seconds } = await page.evaluate(playNight, { seed, night });
      costs.push(...seconds.map(({ cpuMs }) => cpuMs));
    }
    figures.push({
      name: `CPU for a frame of night ${night}`,
      value: mean(costs),
      unit: 'ms',
      decimals: 2,
      atMost: 2,
    });
  }
  return figures;
}

export function frameFigures(nights: Night[]): Figure[] {
  const seconds = nights.flatMap((night) => night.seconds);
  const all = (part: 'cpuMs' | 'rulesMs' | 'drawMs' | 'uiMs') => seconds.map((second) => second[part]);
  const time = { unit: 'ms', decimals: 2 };
  return [
    { name: 'CPU for a frame of night 1', value: mean(all('cpuMs')), ...time, atMost: 2 },
    { name: '  rules, saving and sound', value: mean(all('rulesMs')), ...time },
    { name: '  drawing', value: mean(all('drawMs')), ...time },
    { name: '  controls and text', value: mean(all('uiMs')), ...time },
    { name: '  95th percentile of seconds', value: percentile(all('cpuMs'), 0.95), ...time },
    { name: '  frames measured', value: seconds.reduce((sum, second) => sum + second.frames, 0), unit: '' },
  ];
}

const size = (bytes: number) => ({ value: bytes / MEGABYTE, unit: 'MB', decimals: 2 });

export function memoryFigures(nights: Night[]): Figure[] {
  const [first, last] = [nights.at(0)?.end, nights.at(-1)?.end];
  if (!first || !last) return [];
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

export function measurePage(folder: string): Promise<Figure[]> {
  return inBrowser(folder, async (page, open) => {
    await open();
    await page.evaluate(async () => {
      window.game.hold(true);
      await window.game.annex();
    });
    const nights = await playFirstNights(page);
    const others = [
      ...(await laterNightFigures(page)),
      ...(await wholeRunFigures(page)),
      ...(await sceneFigures(page)),
    ];
    const { heapBytes, heapUsedBytes } = await page.evaluate(() => window.game.figures());
    return [
      ...frameFigures(nights),
      ...others,
      ...memoryFigures(nights),
      { name: 'WebAssembly memory after every night and scene', ...size(heapBytes), atMost: 64 },
      { name: '  allocated', ...size(heapUsedBytes) },
    ];
  });
}
