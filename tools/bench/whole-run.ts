// What a frame and a save cost on the last night of a whole run, when the save is at its longest.

import type { Page } from '@playwright/test';
import { note } from '../setup/process.js';
import { mean, percentile, type Figure } from './figures.ts';

/** Runs inside the page, so it can use nothing from this file. */
function playLastNight(): { frames: number[]; saves: number[] } {
  const LAST_NIGHT = 5;
  const MOST_SEEDS = 20;
  const MOST_LEAPS = 1000;
  const MOST_SECONDS = 600;
  const DRAW_EVERY = 7;
  const SAVE_EVERY = 3;
  const { game } = window;
  const onLastNight = () => game.state().night === LAST_NIGHT && game.state().phase === 'night';

  const reachesLastNight = (seed: number) => {
    game.start({ seed, bot: 'reference' });
    for (let leap = 0; leap < MOST_LEAPS && !onLastNight() && game.state().phase !== 'dead'; leap += 1) {
      if (game.advance(200).screen === 'dawn') game.send('goOn');
    }
    return onLastNight();
  };

  for (let seed = 1; !reachesLastNight(seed); seed += 1) {
    if (seed === MOST_SEEDS) throw new Error(`The bot reached the last night of none of ${seed} seeds.`);
  }

  const frames: number[] = [];
  const saves: number[] = [];
  game.figures();
  for (let second = 0; second < MOST_SECONDS && onLastNight(); second += DRAW_EVERY) {
    game.frames(60, { draw: true });
    frames.push(game.figures().cpuMs);
    for (let undrawn = 1; undrawn < DRAW_EVERY; undrawn += SAVE_EVERY) {
      const steps = Array.from({ length: 60 * SAVE_EVERY }, () => {
        game.frames(1);
        return game.figures().rulesMs;
      });
      saves.push(Math.max(...steps));
    }
  }
  return { frames, saves };
}

export async function wholeRunFigures(page: Page): Promise<Figure[]> {
  note('a whole run');
  const { frames, saves } = await page.evaluate(playLastNight);
  const time = { unit: 'ms', decimals: 2 };
  return [
    { name: 'CPU for a frame of night 5 of a whole run', value: mean(frames), ...time, atMost: 2 },
    { name: '  one save', value: percentile(saves, 0.5), ...time },
  ];
}
