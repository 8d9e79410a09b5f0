// How long a key takes to reach the picture of Candles, in Classic and in GameNet, on the page's own clock.

import { inBrowser } from './browser.ts';
import { percentile, type Figure } from './figures.ts';

const TRIES = 30;

interface Delays {
  setOff: number[];
  turn: number[];
}

/** Runs inside the page, so it can use nothing from this file. */
async function pressKeys({ mode, tries }: { mode: string; tries: number }): Promise<Delays> {
  const { game } = window;
  const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const key = (type: string, code: string) => dispatchEvent(new KeyboardEvent(type, { code }));
  const drawn = (axis: number) => (game.state().kidDrawn as number[])[axis] ?? NaN;

  /** From the key's going down to the first frame that has the kid 5 mm along that axis. */
  async function delayOf(code: string, axis: number): Promise<number> {
    const [from, pressedAt] = [drawn(axis), performance.now()];
    key('keydown', code);
    while (Math.abs(drawn(axis) - from) < 0.005) {
      if (performance.now() - pressedAt > 2000) throw new Error(`${code} did not move the kid.`);
      await new Promise((resolve) => requestAnimationFrame(resolve));
    }
    return performance.now() - pressedAt;
  }

  const delays: Delays = { setOff: [], turn: [] };
  for (let seed = 0; seed < tries; seed += 1) {
    await Promise.resolve(game.start({ mode, seed, persona: 'pathfinder' }));
    game.stage({ kid: [10, 21.3] });
    // The keys fall evenly over a step.
    await sleep(300 + (100 * seed) / tries);
    delays.setOff.push(await delayOf('KeyD', 0));
    await sleep(300 + ((seed * 37) % 100));
    delays.turn.push(await delayOf('KeyW', 1));
    for (const code of ['KeyD', 'KeyW']) key('keyup', code);
  }
  return delays;
}

export function measureKeys(site: string): Promise<Figure[]> {
  return inBrowser(site, async (page, open) => {
    await page.setViewportSize({ width: 320, height: 180 });
    await open('candles/');
    const figures: Figure[] = [];
    for (const mode of ['classic', 'gamenet']) {
      const { setOff, turn } = await page.evaluate(pressKeys, { mode, tries: TRIES });
      for (const [deed, delays] of Object.entries({ 'setting off': setOff, turning: turn })) {
        figures.push(
          { name: `Key to picture, ${mode}, ${deed}, median`, value: percentile(delays, 0.5), unit: 'ms' },
          { name: '  95th percentile', value: percentile(delays, 0.95), unit: 'ms' },
        );
      }
    }
    return figures;
  });
}
