// What GameNet downloads, and what a step costs in the real worker while a bot plays the nightmare.

import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { GAMENET_OWN } from '../../web/site/kits.ts';
import type { Page } from '@playwright/test';
import type { Manifest } from '../../web/candles/gamenet/manifest.ts';
import type { Report } from '../../web/candles/gamenet/protocol.ts';
import { Failure, note } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import { mean, percentile, type Figure } from './figures.ts';

/** Even one picture keeps software GL, and so the cores, busy for seconds. */
const NEVER_DRAWN = '?test&redraw=Infinity';
const STEPS = 1200;
const GAME_TICKS = 30 * 60;
/** Brotli's best takes a minute over the runtime. This is nearer to what a host does on the fly. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

declare global {
  interface Window {
    stepTimes: number[];
  }
}

function sizeFigures(site: string): Figure[] {
  const megabytes = (name: string, bytes: number) => ({ name, value: bytes / 1e6, unit: 'MB', decimals: 2 });
  const manifest = JSON.parse(readFileSync(path.join(site, 'models/gamenet.json'), 'utf8')) as Manifest;
  const files = globSync('assets/*', { cwd: site })
    .filter((file) => GAMENET_OWN.test(file))
    .map((file) => {
      const content = readFileSync(path.join(site, file));
      return { file, plain: content.length, packed: brotliCompressSync(content, QUICK_BROTLI).length };
    });
  const total = (size: 'plain' | 'packed') => files.reduce((sum, file) => sum + file[size], manifest.bytes);
  return [
    { ...megabytes('GameNet: model', manifest.bytes), atMost: 8 },
    megabytes('GameNet: whole download', total('plain')),
    megabytes('  with brotli on all but the model', total('packed')),
    ...files.map(({ file, packed }) => megabytes(`    ${path.basename(file)}`, packed)),
  ];
}

/** Runs inside the page before its own script, and writes down what the worker says that each step took. */
function overhearWorker(): void {
  window.stepTimes = [];
  window.Worker = class extends Worker {
    constructor(...given: ConstructorParameters<typeof Worker>) {
      super(...given);
      this.addEventListener('message', ({ data }: MessageEvent<Report>) => {
        if (data.kind === 'dreamt') window.stepTimes.push(data.milliseconds);
      });
    }
  };
}

/** Answers with the seconds that it took. */
async function startGame(page: Page, seed: number): Promise<number> {
  await page.evaluate(() => window.game.hold(true));
  const options = { mode: 'gamenet', seed, bot: 'sneaker', house: seed % 2 === 0 ? `bench-${seed}` : '' };
  const before = performance.now();
  const { world } = await page.evaluate((given) => window.game.start(given), options);
  if (world !== 'gamenet') throw new Failure(`GameNet did not start: ${await page.innerText('body')}`);
  return (performance.now() - before) / 1000;
}

export function measureGameNet(site: string): Promise<Figure[]> {
  return inBrowser(site, async (page, open) => {
    await page.addInitScript(overhearWorker);
    await page.setViewportSize({ width: 320, height: 180 });
    const visit = async () => {
      await open('candles/', NEVER_DRAWN);
      return { value: await startGame(page, 1), unit: 's', decimals: 1 };
    };
    const [first, again] = [await visit(), await visit()];

    let times: number[] = [];
    for (let seed = 1; times.length < STEPS; seed += 1) {
      note(`${times.length} steps of ${STEPS}`);
      await startGame(page, seed);
      const { page: shown } = await page.evaluate((ticks) => window.game.advance(ticks), GAME_TICKS);
      if (shown === 'failure') throw new Failure(`GameNet failed: ${await page.innerText('body')}`);
      times = await page.evaluate(() => window.stepTimes);
    }
    const time = { unit: 'ms', decimals: 1 };
    return [
      ...sizeFigures(site),
      { name: 'GameNet: ready, from a local server', ...first },
      { name: '  on a return visit', ...again },
      {
        name: 'GameNet: a step of 0.1 s in the worker, median',
        value: percentile(times, 0.5),
        ...time,
        atMost: 10,
      },
      { name: '  10th percentile', value: percentile(times, 0.1), ...time },
      { name: '  mean', value: mean(times), ...time },
      { name: '  99th percentile', value: percentile(times, 0.99), ...time },
    ];
  });
}
