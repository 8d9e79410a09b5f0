// All nineteen deaths, each reached through the rules.

import { timer } from '../director.ts';
import {
  after,
  ALONE,
  bodyOnTheFloor,
  caller,
  chain,
  dayBefore,
  goblins,
  HATCH_STIRS,
  HUNTER_NEAR,
  NO_MEAT,
  NO_WOOD,
  onNight,
  PAST_ANY_SCENE,
  type Scene,
  seated,
  seek,
  send,
  SHE_COMES,
  SILENT,
  sleepless,
  stage,
  until,
  untilDead,
  wait,
  withGear,
} from './steps.ts';

const INTO_THE_SCARE = -0.17;
const AT_THE_HATCH = [withGear(), NO_MEAT, ALONE, HATCH_STIRS];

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
  cellar: [chain(onNight(2, 2, 0, ...AT_THE_HATCH), untilDead), [1.2, 3.2, 4.6]],
  cellarAway: [chain(onNight(2, 2, 3, ...AT_THE_HATCH), send('gather'), untilDead), [1.2, 3.2, 4.6]],
  freeze: [
    chain(onNight(3, 2, 0, { later: { cold: { own: 97 } } }), send('gather'), untilDead),
    [1.5, 3.4, 5.1],
  ],
  lost: [chain(onNight(3, 2, 0), send('gather'), stage({ trip: { lost_in: 20 } }), untilDead), [1, 2.8, 4.5]],
  guest: [
    chain(onNight(4, 2, 0, goblins('backLeft'), { hearth: { level: 1, burn: timer(2) } }), untilDead),
    [1.2, 3.2, 4.8],
  ],
  goblins: [
    chain(onNight(4, 2, 0, withGear(), goblins('backLeft', 'frontRight')), thirdGoblin),
    [1.2, 3.2, 4.8],
  ],
  bloodHour: [chain(onNight(5, 5, 1, caller('trader', 'bloodKnocker')), send('open')), [1, 3.2, 4.8]],
  flood: [chain(onNight(5, 7, 0, withGear('plank')), untilDead), [1, 2.8, 4.5]],
  ash: [
    chain(onNight(5, 2, 1, { stranger: { standing: 'dead' } }, caller('stranger', 'ash')), send('open')),
    [1, 3.2, 5.2],
  ],
  sleep: [chain(dayBefore(5, sleepless(3)), send('beginNight')), [1.6, 3.2, 4.6]],
};

/** Tries the cabinet until one more comes through it. */
async function thirdGoblin(game: Parameters<Scene>[0]): Promise<void> {
  while ((await game.state()).screen === 'night') {
    await game.stage({ later: { goblins: { cabinet_in: 1 } } });
    await game.advance(1);
  }
}

const terrified =
  (die: Scene): Scene =>
  (game) =>
    game.startingWith({ terrifying: true }, die);

export const DEATH_SCENES: Record<string, Scene> = Object.fromEntries(
  Object.entries(DEATHS).flatMap(([cause, [die, moments]]): [string, Scene][] => [
    ...moments.map((at, beat): [string, Scene] => [`death-${cause}-${beat + 1}`, chain(die, seek(at))]),
    [`death-${cause}-screen`, chain(die, seek(PAST_ANY_SCENE), wait(1))],
    [`scare-${cause}`, chain(terrified(die), seek(INTO_THE_SCARE))],
  ]),
);
