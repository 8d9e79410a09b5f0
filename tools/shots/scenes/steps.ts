// The patches and steps from which scenes are put together.

import type { Answer } from '../../../web/shell/test-hook.ts';
import { type Director, NEVER, timer } from '../director.ts';

export type Scene = (game: Director) => Promise<unknown>;

export const LANTERN = { gear: ['lantern'], door: { lantern_fuel: timer(1200) } };
export const BOARDS = { window: { boards: 3, glass_broken: true } };
export const HUNTER_NEAR = { hunter: { turns_in: 1 } };
export const SHE_COMES = { window: { timer: timer(1) } };
export const NO_WOOD = { stores: { pile: 2 } };

export const seated = (more: Answer = {}) => ({
  door: { let_in: ['stranger'] },
  stranger: { standing: 'inside', hunger: 20, strength: 40, speaks_in: NEVER, ...more },
});

export const caller = (voice: string, nature = 'real', feet = 2) => ({
  door: {
    caller: { nature, voice, feet, footsteps: true, approach: 'footsteps', unannounced: false, knocks_in: 1 },
  },
});

export const SILENT = { door: { caller: { footsteps: false, approach: 'unheard' } } };

/** A cabin at some hour, patched, and then left alone for some seconds. */
export const after =
  (seconds: number, hour: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.cabin(hour, ...patches);
    await game.wait(seconds);
  };

/** The same, left alone until a dialogue opens or the player dies. */
export const until =
  (hour: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.cabin(hour, ...patches);
    await game.untilSomethingHappens();
  };

export const chain =
  (...steps: Scene[]): Scene =>
  async (game) => {
    for (const step of steps) await step(game);
  };

export const send =
  (command: string): Scene =>
  (game) =>
    game.send(command);
export const press =
  (id: string): Scene =>
  (game) =>
    game.press(id);
export const wait =
  (seconds: number): Scene =>
  (game) =>
    game.wait(seconds);
export const stage =
  (patch: Answer): Scene =>
  (game) =>
    game.stage(patch);
export const untilDead: Scene = (game) => game.untilSomethingHappens();

export const seek =
  (seconds: number): Scene =>
  (game) =>
    game.call('seek', seconds);

export const PAST_ANY_SCENE = 60;
export const bodyOnTheFloor = until(3, seated({ hunger: 99.9, pleas: 3 }));

/** A later night at some hour, patched, and then left alone for some seconds. */
export const onNight =
  (night: number, hour: number, seconds: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.laterNight(night, hour, ...patches);
    await game.wait(seconds);
  };

export const HATCH_STIRS = { later: { hatch: { timer: timer(1) } } };
export const NO_MEAT = { stores: { raw: [], cooked: [], cured: 0 } };
export const ALONE = { stranger: { standing: 'refused' } };
export const SHED = { shed_built: 25, stores: { shed_logs: 38 } };

/** The kit's gear is replaced by the shed, the lantern and these. */
export const withGear = (...gear: string[]) => ({ ...SHED, gear: ['shed', 'lantern', ...gear] });

export const goblins = (...corners: string[]) => ({
  later: {
    goblins: {
      inside: corners.map((corner) => ({ corner, inside_for: 0, raids_in: NEVER, raid: timer(0) })),
    },
  },
});

export const sleepless = (days: number, more: Answer = {}) => ({
  later: {
    sleeplessness: { days_awake: days, dozes_in: NEVER, illusion_in: NEVER, howls_in: NEVER, ...more },
  },
});

/** The day before a night, patched. */
export const dayBefore =
  (night: number, ...patches: Answer[]): Scene =>
  async (game) => {
    await game.start({ seed: 7, night, by_day: true });
    for (const patch of patches) await game.stage(patch);
    await game.wait(1);
  };
