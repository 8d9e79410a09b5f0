// What Candles downloads, and what a frame costs while a bot plays the nightmare in the real page.

import { note } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import { downloadFigures, ON_DEMAND } from './download.ts';
import { mean, percentile, type Figure } from './figures.ts';

const GAMES = 4;
const MEGABYTE = 1 << 20;
const PIXEL_FONT = /vt323-/;

interface Sample {
  rulesMs: number;
  uiMs: number;
  glMs: number;
  drawCalls: number;
}

/** Runs inside the page, so it can use nothing from this file. Each sample is a fifth of a second of play. */
async function playGame(seed: number): Promise<Sample[]> {
  const MOST_SAMPLES = 75;
  const { game } = window;
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  if (!gl) throw new Error('The page has no GL context.');
  // Draws are counted and dropped: software GL would take the cores from what is being timed.
  let drawCalls = 0;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'drawRangeElements',
  ]) {
    Reflect.set(gl, name, () => (drawCalls += 1));
  }

  const samples: Sample[] = [];
  game.start({ seed, bot: 'sneaker', house: seed % 2 === 0 ? `bench-${seed}` : '' });
  await game.redraw(); // a new house is sent to the GPU once
  while (game.state().screen === 'play' && samples.length < MOST_SAMPLES) {
    game.figures();
    game.frames(12);
    const { rulesMs, uiMs } = game.figures();
    drawCalls = 0;
    await game.redraw();
    samples.push({ rulesMs, uiMs, glMs: game.figures().glMs, drawCalls });
  }
  return samples;
}

export function measureCandles(site: string): Promise<Figure[]> {
  return inBrowser(site, async (page, open) => {
    await page.setViewportSize({ width: 320, height: 180 });
    await page.route(ON_DEMAND, () => undefined);
    await open('candles/');
    await page.evaluate(() => {
      window.game.hold(true);
    });
    const samples: Sample[] = [];
    for (let seed = 1; seed <= GAMES; seed += 1) {
      note(`game ${seed} of ${GAMES}`);
      samples.push(...(await page.evaluate(playGame, seed)));
    }
    const { heapBytes } = await page.evaluate(() => window.game.figures());

    const all = (part: keyof Sample) => samples.map((sample) => sample[part]);
    const costs = samples.map(({ rulesMs, uiMs, glMs }) => rulesMs + uiMs + glMs);
    const time = { unit: 'ms', decimals: 2 };
    return [
      ...downloadFigures(site, {
        name: 'Candles: first load',
        budgetKb: 900,
        page: 'candles/index.html',
        unused: PIXEL_FONT,
      }),
      { name: 'Candles: CPU for a frame', value: mean(costs), ...time, atMost: 3 },
      { name: '  rules, mind, scene and sound', value: mean(all('rulesMs')), ...time },
      { name: '  controls and text', value: mean(all('uiMs')), ...time },
      { name: '  issuing GL calls', value: mean(all('glMs')), ...time },
      { name: '  median of samples', value: percentile(costs, 0.5), ...time },
      { name: '  95th percentile of samples', value: percentile(costs, 0.95), ...time },
      {
        name: 'Candles: most draw calls in a frame',
        value: Math.max(...all('drawCalls')),
        unit: '',
        atMost: 150,
      },
      {
        name: 'Candles: WebAssembly memory',
        value: heapBytes / MEGABYTE,
        unit: 'MB',
        decimals: 1,
        atMost: 64,
      },
    ];
  });
}
