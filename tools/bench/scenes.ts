// What a frame costs on each later night with all the gear, in the swarm hour, in each death and in each ending.

import type { Page } from '@playwright/test';
import type { Answer } from '../../web/shell/test-hook.ts';
import { mean, type Figure } from './figures.ts';

interface Scene {
  name: string;
  night: number;
  patch: Answer;
  /** The screen that the patch must lead to. */
  screen: string;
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
const ONE_AM_TICK = 3150;
const FIRST_GOBLIN_NIGHT = 4;
const GEAR = (
  'axe grate stove snowshoes spear charm lantern shed sillSalt doorSalt curtains slot beam saltRing ' +
  'dryingRack cabinetSalt plank coat trousers hat socks insulation nails'
).split(' ');
const TORCHES = { backLeft: 'lit', backRight: 'lit', frontLeft: 'lit', frontRight: 'lit' };

/** The fullest cabin, with every way shut so that the swarm cannot cut the scene short. */
function geared(name: string, night: number, time: number): Scene {
  const patch = {
    time,
    gear: GEAR,
    shed_built: 25,
    stores: { pile: 20, shed_logs: 38 },
    hearth: { level: 3 },
    window: { boards: 3 },
    later: night < FIRST_GOBLIN_NIGHT ? {} : { goblins: { torches: TORCHES } },
  };
  return { name, night, patch, screen: 'night' };
}

const SCENES: Scene[] = [
  ...[2, 3, 4, 5].map((night) => geared(`night ${night} with all gear`, night, ONE_AM_TICK)),
  geared('the swarm hour', LAST_NIGHT, SWARM_TICK),
  ...DEATHS.flatMap((causes, index) =>
    causes.map((cause) => ({
      name: `the death ${cause}`,
      night: index + 1,
      patch: { phase: 'dead', demise: { cause } },
      screen: 'deathScene',
    })),
  ),
  ...ENDINGS.map((ending) => ({
    name: `the ending ${ending}`,
    night: LAST_NIGHT,
    patch: { phase: 'ended', ending },
    screen: 'endingScene',
  })),
];

/** Runs inside the page. The mean cost of a frame in each second, until another screen comes up. */
function play({ name, night, patch, screen }: Scene): number[] {
  const MOST_SECONDS = 30;
  const { game } = window;
  game.start(screen === 'night' ? { seed: 1, night, bot: 'reference' } : { seed: 1, night });
  if (game.stage(patch).screen !== screen) throw new Error(`Staging did not lead to ${name}.`);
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
