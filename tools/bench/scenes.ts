// What a frame costs in the swarm hour, in each death and in each ending.

import type { Page } from '@playwright/test';
import type { Answer } from '../../web/shell/test-hook.ts';
import { mean, type Figure } from './figures.ts';

interface Scene {
  name: string;
  night: number;
  patch: Answer;
}

/** Each death, under the first night that can bring it. */
const DEATHS = [
  ['dark', 'starve', 'burn', 'mimic', 'hand', 'handAway', 'hunter', 'risen', 'falseStranger'],
  ['cellar', 'cellarAway'],
  ['freeze', 'lost'],
  ['guest', 'goblins'],
  ['bloodHour', 'flood', 'ash', 'sleep'],
];
const ENDINGS = ['keeper', 'burning', 'lastEmber', 'ash', 'coldHearth'];
const LAST_NIGHT = 5;
const SWARM_TICK = 7350;

const SCENES: Scene[] = [
  { name: 'the swarm hour', night: LAST_NIGHT, patch: { time: SWARM_TICK } },
  ...DEATHS.flatMap((causes, index) =>
    causes.map((cause) => ({
      name: `the death ${cause}`,
      night: index + 1,
      patch: { phase: 'dead', demise: { cause } },
    })),
  ),
  ...ENDINGS.map((ending) => ({
    name: `the ending ${ending}`,
    night: LAST_NIGHT,
    patch: { phase: 'ended', ending },
  })),
];

/** Runs inside the page. The mean cost of a frame in each second, until another screen comes up. */
function play({ night, patch }: Scene): number[] {
  const MOST_SECONDS = 30;
  const { game } = window;
  game.start({ seed: 1, night });
  const { screen } = game.stage(patch);
  game.figures();
  const seconds: number[] = [];
  while (seconds.length < MOST_SECONDS && game.state().screen === screen) {
    game.frames(60, { draw: true });
    seconds.push(game.figures().cpuMs);
  }
  return seconds;
}

export async function sceneFigures(page: Page): Promise<Figure[]> {
  const time = { unit: 'ms', decimals: 2 };
  const figures: Figure[] = [];
  let worst = { name: '', value: 0 };
  for (const scene of SCENES) {
    const seconds = await page.evaluate(play, scene);
    figures.push({ name: `CPU for a frame of ${scene.name}`, value: mean(seconds), ...time, atMost: 2 });
    const value = Math.max(...seconds);
    if (value > worst.value) worst = { name: `  the worst second, in ${scene.name}`, value };
  }
  return [...figures, { ...worst, ...time }];
}
