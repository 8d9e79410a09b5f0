// Nights 2 to 5, each with its threats.

import { NEVER, timer } from '../director.ts';
import {
  caller,
  chain,
  goblins,
  HATCH_STIRS,
  HUNTER_NEAR,
  NO_MEAT,
  onNight,
  press,
  type Scene,
  send,
  SHE_COMES,
  sleepless,
  stage,
  wait,
  withGear,
} from './steps.ts';

const FURS = ['coat', 'trousers', 'hat', 'socks', 'insulation', 'dryingRack'];
const RICH = { stores: { pile: 24, salt: 12, fur: 14, cured: 11, blood: 17 } };
const COLD = { later: { cold: { own: 72, room: 60, frozen_logs: Array<number>(11).fill(60) } } };
const CURTAINED = [withGear('curtains'), { later: { cold: { curtains_shut: true } } }];
const TORCHES = { later: { goblins: { torches: { backLeft: 'lit', frontLeft: 'out', frontRight: 'lit' } } } };
const RAIDING = {
  later: { goblins: { inside: [{ corner: 'frontLeft', inside_for: 2200, raids_in: 1, raid: timer(0) }] } },
};
const SHUT_TIGHT = withGear('beam', 'plank');

const dusk = (night: number): Scene => chain((game) => game.start({ seed: 7, night }), wait(1));
const story = (night: number, hour: number) => onNight(night, hour, 2, { stranger: { told_story: false } });
const knock = (voice: string, nature: string, flaw = 'none') =>
  onNight(5, 1, 1, withGear('slot'), caller(voice, nature), { door: { caller: { flaw } } });
const peek = (voice: string, nature: string, flaw?: string) =>
  chain(knock(voice, nature, flaw), send('peek'), wait(1));
const shelf = (name: string) =>
  chain(
    onNight(5, 1, 0, withGear(), RICH, { window: { boards: 0 } }),
    press('builds'),
    wait(1),
    press(`shelf-${name}`),
  );

export const LATER_NIGHTS: Record<string, Scene> = {
  'night2-dusk': dusk(2),
  'night2-story': story(2, 0),
  'night2-hatch-creaks': onNight(2, 2, 2, HATCH_STIRS),
  'night2-hatch-lifts': onNight(2, 2, 5.5, HATCH_STIRS),
  'night2-hatch-barred': onNight(2, 2, 5.5, withGear('beam', 'saltRing'), HATCH_STIRS),
  'night2-hatch-robs': onNight(2, 2, 8, HATCH_STIRS),
  'night2-hatch-takes-her': onNight(2, 2, 8, NO_MEAT, HATCH_STIRS),
  'night2-cabinet': chain(onNight(2, 2, 0, withGear()), press('cabinet'), wait(1)),
  'night2-trader': chain(
    onNight(2, 2, 1, withGear(), { difficulty: 'insane', traps: [] }, caller('trader')),
    send('open'),
    wait(3),
  ),

  'night3-dusk': dusk(3),
  'night3-story': story(3, 1.2),
  'night3-cold': onNight(3, 2, 1, COLD, { hearth: { level: 2 } }),
  'night3-furs': onNight(3, 2, 1, withGear(...FURS, 'stove')),
  'night3-trip': chain(onNight(3, 2, 0), send('gather'), stage(HUNTER_NEAR), wait(3)),
  'night3-curtains': onNight(3, 2, 5, ...CURTAINED, SHE_COMES),
  'night3-fullest-hud': onNight(3, 2, 1, RICH, COLD, sleepless(3), {
    difficulty: 'insane',
    challenges: ['noTorches'],
    body: { hunger: 92, sickness: NEVER },
  }),

  'night4-dusk': dusk(4),
  'night4-story': story(4, 1.4),
  'night4-goblins': onNight(4, 2, 0.5, RICH, TORCHES, goblins('frontLeft')),
  'night4-two-goblins': onNight(4, 2, 0.5, goblins('backLeft', 'frontRight'), { hearth: { level: 2 } }),
  'night4-raid': onNight(4, 2, 1, RAIDING),
  'night4-calm': onNight(4, 4, 2, withGear(), HUNTER_NEAR),
  'night4-everything': chain(
    onNight(4, 2, 0.5, SHE_COMES),
    wait(0.5),
    stage(HATCH_STIRS),
    wait(3.5),
    stage(RAIDING),
    wait(1),
  ),

  'night5-dusk': dusk(5),
  'night5-story': story(5, 0),
  'night5-knock': knock('woodcutter', 'real'),
  'night5-slot-woodcutter': peek('woodcutter', 'real'),
  'night5-slot-trader': peek('trader', 'real'),
  'night5-slot-wrong-eyes': peek('woodcutter', 'mimic', 'eyes'),
  'night5-slot-wrong-mouth': peek('trader', 'mimic', 'mouth'),
  'night5-slot-wrong-neck': peek('stranger', 'mimic', 'neck'),
  'night5-slot-wrong-skin': peek('woodcutter', 'mimic', 'skin'),
  'night5-slot-ash': peek('stranger', 'ash'),
  'night5-blood-hour': onNight(5, 4.79, 2),
  'night5-open-ways': onNight(5, 6.29, 2, withGear(), { window: { boards: 0 } }),
  'night5-swarm': onNight(5, 7, 1, SHUT_TIGHT, goblins('frontLeft')),
  'night5-swarm-raid': onNight(5, 7, 1, SHUT_TIGHT, RAIDING),
  'night5-swarm-knock': onNight(5, 7, 1, withGear('beam', 'plank', 'slot'), caller('trader')),

  'builds-stores': shelf('stores'),
  'builds-ways': shelf('ways'),
  'builds-fur': shelf('fur'),
  'builds-light': shelf('light'),

  'sleepless-doze': onNight(3, 2, 1, sleepless(1, { dozes_in: 1 })),
  'sleepless-phantom': onNight(3, 2, 1, withGear(), sleepless(2), {
    window: { phase: 'pull', timer: timer(80), phantom: true, real_visit_in: NEVER },
  }),
  'sleepless-false-eyes': onNight(2, 2, 0.5, sleepless(3, { false_eyes: 60, false_grin: 24 })),

  'extra-goose': chain(onNight(2, 2, 0), send('callGoose'), wait(3)),
  'extra-marshmallow': chain(onNight(2, 2, 0), send('toastMarshmallow'), wait(1)),
};
