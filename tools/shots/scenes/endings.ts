// The dawns, the five endings and the board.

import type { Answer } from '../../../web/shell/test-hook.ts';
import { HOUR } from '../director.ts';
import {
  chain,
  onNight,
  PAST_ANY_SCENE,
  press,
  type Scene,
  seek,
  send,
  stage,
  wait,
  withGear,
} from './steps.ts';

const DAYBREAK = 5;
const MOMENTS = [2, 6, 10.5, 15.5, 20];
const FULL_HANDS = {
  challenges: ['noAxe', 'oneTrap'],
  traps: [],
  stores: { fur: 3, salt: 4 },
  recap: { deeds: { rawEaten: 1, feedings: 2 } },
};

const STRANGERS: Record<string, Answer> = {
  keeper: { hearth: { went_out: false } },
  burning: { hearth: { went_out: true }, stranger: { strength: 70 } },
  lastEmber: { hearth: { went_out: true }, stranger: { strength: 20 } },
  ash: { stranger: { standing: 'dead' } },
  coldHearth: { stranger: { standing: 'refused' } },
};

const dawnOf = (night: number, patch: Answer) =>
  chain(
    onNight(night, 2, 0, withGear('beam', 'plank'), patch),
    stage({ time: 8 * HOUR - 1 }),
    wait(DAYBREAK),
  );

/** Only a night that is really played earns a place on the board. */
const played =
  (seed: number): Scene =>
  (game) =>
    game.survive(seed);
const signed =
  (initials: string): Scene =>
  (game) =>
    game.page.locator('#initials').fill(initials);
const banked = (seed: number, initials: string) =>
  chain(played(seed), send('endRun'), wait(1), (game) => game.frames(1), signed(initials));

export const ENDINGS: Record<string, Scene> = {
  ...Object.fromEntries(
    Object.entries(STRANGERS).flatMap(([ending, patch]): [string, Scene][] => [
      ...MOMENTS.map((at, beat): [string, Scene] => [
        `ending-${ending}-${beat + 1}`,
        chain(dawnOf(5, patch), seek(at)),
      ]),
      [`ending-${ending}-screen`, chain(dawnOf(5, patch), seek(PAST_ANY_SCENE), wait(1))],
    ]),
  ),
  'screen-dawn-blizzard': chain(dawnOf(4, FULL_HANDS), wait(1)),
  'screen-dawn-held': chain(dawnOf(4, FULL_HANDS), wait(1), press('held')),

  // These come last, since a dawn on the tally ends the hints.
  'screen-dawn': played(2),
  'screen-banked': chain(banked(3, 'ADA'), banked(4, 'KIT')),
  'screen-death-with-score': chain(
    played(2),
    send('goOn'),
    send('beginNight'),
    (game) => game.untilNeglectKills(),
    seek(PAST_ANY_SCENE),
    wait(1),
  ),
  'screen-board': chain(banked(2, 'JON'), (game) => game.title(), press('board')),
};
