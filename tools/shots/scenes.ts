// Every screen, visitor, threat and death, each as the steps that stage it.

import type { Answer } from '../../web/shell/test-hook.ts';
import { type Director, HOUR, NEVER, timer } from './director.ts';

export type Scene = (game: Director) => Promise<unknown>;

const LANTERN = { gear: ['lantern'], door: { lantern_fuel: timer(1200) } };
const BOARDS = { window: { boards: 3, glass_broken: true } };
const HUNTER_NEAR = { hunter: { turns_in: 1 } };
const SHE_COMES = { window: { timer: timer(1) } };
const NO_WOOD = { stores: { pile: 2 } };

const seated = (more: Answer = {}) => ({
  door: { let_in: ['stranger'] },
  stranger: { standing: 'inside', hunger: 20, strength: 40, speaks_in: NEVER, ...more },
});

const caller = (voice: string, nature = 'real', feet = 2) => ({
  door: {
    caller: { nature, voice, feet, footsteps: true, approach: 'footsteps', unannounced: false, knocks_in: 1 },
  },
});

const SILENT = { door: { caller: { footsteps: false, approach: 'unheard' } } };

/** A cabin at some hour, patched, and then left alone for some seconds. */
const after =
  (seconds: number, hour: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.cabin(hour, ...patches);
    await game.wait(seconds);
  };

/** The same, left alone until a dialogue opens or the player dies. */
const until =
  (hour: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.cabin(hour, ...patches);
    await game.untilSomethingHappens();
  };

const chain =
  (...steps: Scene[]): Scene =>
  async (game) => {
    for (const step of steps) await step(game);
  };

const send =
  (command: string): Scene =>
  (game) =>
    game.send(command);
const press =
  (id: string): Scene =>
  (game) =>
    game.press(id);
const wait =
  (seconds: number): Scene =>
  (game) =>
    game.wait(seconds);
const stage =
  (patch: Answer): Scene =>
  (game) =>
    game.stage(patch);
const untilDead: Scene = (game) => game.untilSomethingHappens();

const lived = after(0, 2.5, seated(), BOARDS, LANTERN);
const outWith = (grin: number) =>
  chain(
    after(0, 1),
    send('gather'),
    stage(HUNTER_NEAR),
    wait(1),
    stage({ hunter: { grin, grace: 0 } }),
    wait(0.1),
  );
const bodyOnTheFloor = until(3, seated({ hunger: 99.9, pleas: 3 }));

const title: Scene = (game) => game.title();

const dawn: Scene = async (game) => {
  for (const [index, initials] of ['ADA', 'KIT', 'JON'].entries()) {
    await game.survive(index + 2);
    await game.page.locator('#initials').fill(initials);
  }
};

const dawnUnlessSeen: Scene = async (game) => {
  if ((await game.state()).screen !== 'dawn') await dawn(game);
};

/** How each death comes about, and the seconds of its scene that are worth a picture. */
const DEATHS: Record<string, [Scene, number[]]> = {
  dark: [until(2, { hearth: { level: 0, burn: timer(0) }, body: { dread: 90 } }), [2, 3.7, 5.2]],
  starve: [until(2, { body: { hunger: 99.5 }, stores: { raw: [], cooked: [] } }), [0.9, 3, 5.1]],
  burn: [until(2, { hearth: { blaze: timer(10, 180) } }), [1, 2.9, 4.35]],
  mimic: [chain(until(2, caller('woodcutter', 'mimic', 3), SILENT), send('open')), [1.1, 3.3, 4.8, 5.4]],
  hand: [until(3, NO_WOOD, SHE_COMES), [1, 4.3, 5.45]],
  handAway: [chain(after(3, 3, NO_WOOD, SHE_COMES), send('gather'), untilDead), [2.9, 4.95, 5.35]],
  hunter: [chain(after(1, 1, HUNTER_NEAR), send('gather'), untilDead), [1.6, 3, 5.85]],
  risen: [chain(bodyOnTheFloor, send('leaveBody'), untilDead), [2, 4.6, 5.3]],
  falseStranger: [
    chain(until(4, seated({ is_false: true, refusals: 1, speaks_in: 1 })), send('decline')),
    [2.6, 4.5, 5.2],
  ],
};

const PAST_ANY_SCENE = 10;

function deathScenes(): [string, Scene][] {
  const seek =
    (seconds: number): Scene =>
    (game) =>
      game.call('seek', seconds);
  return Object.entries(DEATHS).flatMap(([cause, [die, moments]]): [string, Scene][] => [
    ...moments.map((at, beat): [string, Scene] => [`death-${cause}-${beat + 1}`, chain(die, seek(at))]),
    [`death-${cause}-screen`, chain(die, seek(PAST_ANY_SCENE), wait(1))],
  ]);
}

export const SCENES: Record<string, Scene> = {
  'screen-title': chain(title, wait(3)),
  'screen-help': chain(title, press('help')),
  'screen-unlit': chain(title, press('newRun')),
  'screen-first-flame': chain((game) => game.start({ seed: 7 }), wait(0.9)),
  'screen-first-minute': chain(
    (game) => game.start({ seed: 7 }),
    wait(3),
    send('stoke'),
    send('gather'),
    wait(14),
  ),
  'screen-night': lived,
  'screen-trip': chain(lived, send('gather'), wait(3)),
  'screen-builds': chain(after(0, 1, { stores: { salt: 2 } }), press('builds')),
  'screen-builds-six': chain(after(0, 1), press('builds')),
  'screen-card': chain(after(0, 1), press('ember-traps')),
  'screen-journal': chain(lived, send('gather'), wait(7), send('cook'), wait(7), press('journal')),
  'screen-menu': chain(lived, press('menu')),
  'screen-replace': chain(lived, press('menu'), press('newRun')),
  'screen-continue': chain(lived, press('menu'), press('toTitle'), wait(3)),
  'screen-daybreak': chain(lived, stage({ time: 8 * HOUR - 1 }), wait(3)),

  'visitor-knock': until(1, caller('stranger')),
  'visitor-feet-1': until(5, LANTERN, caller('woodcutter', 'mimic', 1)),
  'visitor-feet-2': until(5, LANTERN, caller('woodcutter')),
  'visitor-feet-3': until(5, LANTERN, caller('woodcutter', 'mimic', 3)),
  'visitor-stranger-enters': chain(
    until(1, { stranger: { standing: 'notMet' } }, caller('stranger')),
    send('open'),
    wait(1.2),
  ),
  'visitor-lesson': until(1, seated({ speaks_in: 1 })),
  'visitor-plea': until(3, { stores: { raw: [] } }, seated({ hunger: 89.9, pleas: 2 })),
  'visitor-false-stranger': after(1, 2, seated({ is_false: true })),
  'visitor-demand': until(4, seated({ is_false: true, speaks_in: 1 })),
  'visitor-woodcutter': chain(until(1, caller('woodcutter')), send('open'), wait(3)),
  'visitor-trader': chain(until(2, { difficulty: 'insane' }, caller('trader')), send('open'), wait(3)),

  'threat-dark': after(2, 2, { hearth: { level: 1 }, body: { dread: 70 }, stores: { salt: 2 } }),
  'threat-hunger': after(1, 2, {
    body: { hunger: 89.8, sickness: 600 },
    stores: { cooked: [3000], shed_logs: 40, cured: 2, salt: 3 },
    gear: ['shed'],
    shed_built: 25,
  }),
  'threat-hunter': after(1.5, 1, HUNTER_NEAR),
  'threat-grin-25': outWith(25),
  'threat-grin-55': outWith(55),
  'threat-grin-85': outWith(85),
  'threat-window-rises': after(3, 3, SHE_COMES),
  'threat-window-pulls': after(6, 3, BOARDS, SHE_COMES),
  'threat-window-burned': chain(after(6, 3, BOARDS, SHE_COMES), send('burn'), wait(0.3)),
  'threat-window-climbs': after(6, 3, SHE_COMES),
  'threat-window-steals': after(8, 3, SHE_COMES),
  'threat-pile-leans': after(2, 2, { stores: { pile: 31 } }),
  'threat-blaze': after(7, 2, { stores: { pile: 31 } }),
  'threat-body': bodyOnTheFloor,
  'threat-body-watched': chain(
    until(3, HUNTER_NEAR, seated({ hunger: 99.5, pleas: 3 })),
    send('watchBody'),
    wait(8),
  ),
  'threat-mimic-at-salt': chain(
    until(2, { gear: ['doorSalt'] }, caller('woodcutter', 'mimic', 3), SILENT),
    send('open'),
    wait(1),
  ),

  ...Object.fromEntries(deathScenes()),

  // These come last, since a dawn on the tally ends the hints.
  'screen-dawn': chain(dawn, press('held')),
  'screen-board': chain(dawnUnlessSeen, title, press('board')),
};
