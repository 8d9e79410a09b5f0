// Candles: its menus, each room of our house, and the moments of a game.

import type { CandlesPage, Place } from '../../../tests/browser/candles-page.ts';
import type { Answer } from '../../../web/shell/test-hook.ts';
import { GAMENET_SCENES } from './gamenet.ts';

export type CandlesScene = (game: CandlesPage) => Promise<unknown>;

const ROOMS: Record<string, Place> = {
  library: [6.5, 8.5],
  parlour: [20.5, 9.5],
  sickroom: [30.5, 9.5],
  kitchen: [6.5, 17.5],
  nursery: [20.5, 15.5],
  chapel: [26.5, 17.5],
};
const FAR_CORNER: Place = [35, 21];

async function standAt(game: CandlesPage, kid: Place, monster = FAR_CORNER): Promise<void> {
  await game.start({ seed: 7, persona: 'pathfinder' });
  await game.stage({ kid, monster });
  await game.wait(1);
}

async function title(game: CandlesPage, ...presses: string[]): Promise<void> {
  await game.start({ seed: 7, persona: 'pathfinder' });
  await game.press('open-pause', 'toTitle');
  await game.wait(2);
  await game.press(...presses);
}

interface Search {
  persona: string;
  wanted: 'won' | 'light' | 'hand';
}

/** Runs inside the page, so it can use nothing from this file. */
function playUntil({ persona, wanted }: Search): void {
  const MOST_GAMES = 60;
  const inView = (state: Answer, place: unknown) => {
    const [[x, z], [kidX, kidZ]] = [place as Place, state.kid as Place];
    return !state.hidden && Math.abs(x - kidX) < 3.5 && z < kidZ + 1 && z > kidZ - 6;
  };
  const found = {
    won: (state: Answer) => state.outcome === 'won',
    light: (state: Answer) => state.light === 'on' && inView(state, state.lightAt),
    hand: (state: Answer) => state.hand === 'down' && inView(state, state.handAt),
  }[wanted];
  for (let seed = 1; seed <= MOST_GAMES; seed += 1) {
    let state = window.game.start({ seed, persona, bot: 'sneaker' });
    while (state.screen === 'play' && Number(state.tick) < 180 * 60) {
      state = window.game.advance(10);
      if (found(state)) return;
    }
  }
  throw new Error(`None of ${MOST_GAMES} games showed "${wanted}".`);
}

async function find(game: CandlesPage, search: Search, seconds: number): Promise<void> {
  await game.page.evaluate(playUntil, search);
  await game.wait(seconds);
}

async function chase(game: CandlesPage): Promise<void> {
  await standAt(game, [18.5, 15.5]);
  await game.wait(0.6);
  await game.stage({ monster: [21.5, 12.7] });
}

async function caught(game: CandlesPage, seconds: number): Promise<void> {
  await chase(game);
  for (let tries = 0; tries < 300 && (await game.advance(6)).screen === 'play'; tries += 1);
  await game.wait(seconds);
}

const SCENES: Record<string, CandlesScene> = {
  title: (game) => title(game),
  monsters: (game) => title(game, 'open-monsters'),
  houses: (game) => title(game, 'open-house'),
  'new-house': (game) => title(game, 'open-house', 'newHouse'),
  help: (game) => title(game, 'open-help'),
  settings: (game) => title(game, 'open-settings'),
  times: (game) => title(game, 'open-times'),
  giant: async (game) => {
    await title(game, 'play');
    await game.wait(2);
  },
  ...Object.fromEntries(
    Object.entries(ROOMS).map(([name, place]): [string, CandlesScene] => [
      `room-${name}`,
      (game) => standAt(game, place),
    ]),
  ),
  blowing: async (game) => {
    await standAt(game, [22.3, 12.9]);
    await game.send({ blow: true });
    await game.wait(0.9);
    await game.send({});
  },
  wardrobe: async (game) => {
    await standAt(game, (await game.plan()).wardrobes.at(-1) ?? FAR_CORNER);
    await game.send('use');
    await game.wait(1);
  },
  pause: async (game) => {
    await standAt(game, [20.5, 15.5]);
    await game.press('open-pause');
  },
  chase: async (game) => {
    await chase(game);
    await game.send({ stick: [-0.4, 0.9] });
    await game.wait(0.7);
    await game.send({});
  },
  searchlight: (game) => find(game, { persona: 'warden', wanted: 'light' }, 0.2),
  hand: (game) => find(game, { persona: 'warden', wanted: 'hand' }, 0.4),
  catch: (game) => caught(game, 0.3),
  'caught-screen': (game) => caught(game, 3),
  win: (game) => find(game, { persona: 'pathfinder', wanted: 'won' }, 1.5),
  'won-screen': (game) => find(game, { persona: 'pathfinder', wanted: 'won' }, 4),
  viewer: async (game) => {
    await game.start({ seed: 3, persona: 'hound', bot: 'trickster' });
    await game.wait(14);
    await game.call('watch', (await game.call('replay')).text);
    await game.press('reveal');
    await game.wait(12);
  },
  ...GAMENET_SCENES,
};

export const CANDLES_SCENES = Object.fromEntries(
  Object.entries(SCENES).map(([name, scene]) => [`candles-${name}`, scene]),
);
