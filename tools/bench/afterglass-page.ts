// What Afterglass downloads, and what a frame of a tall keep costs in the real page.

import { AfterglassPage, TALL_FLOORS, UPRIGHT_PHONE } from '../../tests/browser/afterglass-page.ts';
import type { Figures } from '../../web/shell/test-hook.ts';
import { Failure, note } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import { downloadFigures, ON_DEMAND } from './download.ts';
import type { Figure } from './figures.ts';

const SCREENS = { desktop: { width: 1280, height: 720 }, phone: UPRIGHT_PHONE };
const WARMING_SECONDS = 2;
/** Long enough to hold a save. */
const TIMED_SECONDS = 5;
const LEAST_CROWD = 8;
const MEGABYTE = 1 << 20;

/** Each goes on from the one before. */
const SCENES: Record<string, (game: AfterglassPage) => Promise<void>> = {
  async day(game) {
    await game.tallKeep();
    await game.call('prefer', { auto_pause: false });
    await game.advance(100);
  },
  async dusk(game) {
    await game.pilot({ phase: 'place', ready: true });
    await game.call('skip');
  },
  async 'crowded night'(game) {
    await game.call('tune', { 'unlit.creeper.health': 30 });
    await game.send('beginNight');
    for (let seen = await game.state(); seen.unlit.length < LEAST_CROWD; seen = await game.state()) {
      if (seen.phase !== 'night') throw new Failure('No crowd of the Unlit gathered.');
      await game.advance(10);
    }
    await game.press('open-phase');
  },
};

/** Runs inside the page, so it can use nothing from this file. */
function playFor(seconds: number): Figures {
  window.game.figures();
  window.game.frames(60 * seconds, { draw: true });
  return window.game.figures();
}

async function frameFigures(game: AfterglassPage, name: string): Promise<Figure[]> {
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send('Performance.enable');
  const threadSeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === 'ThreadTime')
      ?.value ?? NaN;

  await game.settle();
  await game.page.evaluate(playFor, WARMING_SECONDS);
  const began = await threadSeconds();
  const { cpuMs, rulesMs, drawMs, uiMs, frames } = await game.page.evaluate(playFor, TIMED_SECONDS);
  const threadMs = (1000 * ((await threadSeconds()) - began)) / frames;
  await devtools.detach();

  const { floors, unlit, paused, phase } = await game.state();
  if (floors < TALL_FLOORS || (paused && phase !== 'place'))
    throw new Failure(`The ${name} was not staged as it should be.`);
  const time = { unit: 'ms', decimals: 2 };
  return [
    { name: `Afterglass: CPU for a frame, ${name}`, value: cpuMs, ...time, atMost: 2 },
    { name: '  rules, preview, saving and sound', value: rulesMs, ...time },
    { name: '  drawing', value: drawMs, ...time },
    { name: '  controls and text', value: uiMs, ...time },
    { name: "  all three, by the thread's own clock", value: threadMs, ...time },
    ...(unlit.length > 0 ? [{ name: '  the Unlit, at the end', value: unlit.length, unit: '' }] : []),
  ];
}

export function measureAfterglass(site: string): Promise<Figure[]> {
  return inBrowser(site, async (page, open) => {
    const game = new AfterglassPage(page);
    await page.route(ON_DEMAND, () => undefined);
    await open('afterglass/');
    await game.hold();
    const figures = downloadFigures(site, {
      name: 'Afterglass: first load',
      budgetKb: 500,
      page: 'afterglass/index.html',
    });
    for (const [screen, size] of Object.entries(SCREENS)) {
      await page.setViewportSize(size);
      for (const [name, stage] of Object.entries(SCENES)) {
        note(`${name}, ${screen}`);
        await stage(game);
        figures.push(...(await frameFigures(game, `${name}, ${screen}`)));
      }
    }
    const { heapBytes, heapUsedBytes } = await game.figures();
    const size = { unit: 'MB', decimals: 1 };
    return [
      ...figures,
      { name: 'Afterglass: WebAssembly memory', value: heapBytes / MEGABYTE, ...size, atMost: 64 },
      { name: '  allocated', value: heapUsedBytes / MEGABYTE, ...size },
    ];
  });
}
