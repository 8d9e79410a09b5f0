// The menus, the lab and "what you missed".

import type { Answer } from '../../../web/shell/test-hook.ts';
import type { Director } from '../director.ts';
import {
  after,
  caller,
  chain,
  goblins,
  HUNTER_NEAR,
  LANTERN,
  onNight,
  PAST_ANY_SCENE,
  press,
  type Scene,
  seated,
  seek,
  send,
  SILENT,
  until,
  untilDead,
  wait,
  withGear,
} from './steps.ts';

const title: Scene = (game) => game.title();
/** A question ignores presses as it comes up, and `wait` does nothing while a page is open. */
const settle: Scene = (game) => game.frames(30);

const lab =
  (options: Answer): Scene =>
  (game) =>
    game.call('lab', options);

/** The title after a visit with `?dev`. */
async function withPlaytests(game: Director): Promise<void> {
  await game.title();
  await game.open(`${new URL(game.page.url()).search}&dev`);
  await game.hold();
}

/** Holds on the nth tell before the death that has just come. */
const missed =
  (nth = 1): Scene =>
  async (game) => {
    await chain(seek(PAST_ANY_SCENE), wait(1), press('missed'), wait(0.5))(game);
    for (let found = 0; found < nth;) {
      await game.press('nextTell');
      if ((await game.advance(50)).tell) found += 1;
    }
  };

const mimic = chain(
  until(3, LANTERN, caller('woodcutter', 'mimic', 3), SILENT, { door: { caller: { knocks_in: 100 } } }),
  wait(5),
  send('open'),
);

const stacked = ['difficulty-hard', 'challenge-noAxe', 'challenge-oneTrap', 'challenge-noVisitors'].map(
  press,
);
const plain = ['difficulty-normal', 'challenge-noAxe', 'challenge-oneTrap', 'challenge-noVisitors'].map(
  press,
);

/** Opens the page of choices, whoever is at the title. */
const newRun: Scene = async (game) => {
  await game.title();
  await game.frames(1);
  await game.press((await game.page.locator('#page-newRun').count()) > 0 ? 'page-newRun' : 'newRun');
};

export const MENUS: Record<string, Scene> = {
  'menu-new-run-stacked': chain(newRun, ...stacked),
  // Choices are remembered, so this also puts them back for the scenes that follow.
  'menu-new-run': chain(newRun, async (game) => {
    await game.frames(1);
    if ((await game.page.locator('#challenge-noAxe[aria-pressed=true]').count()) > 0)
      await chain(...plain)(game);
  }),
  'menu-scares': chain(title, press('page-scares')),
  'menu-forewarning': chain(title, press('page-scares'), press('terrifying'), settle),
  'menu-toast': chain(
    (game) => game.start({ seed: 7 }),
    (game) => game.untilNeglectKills(),
    seek(PAST_ANY_SCENE),
    wait(1),
  ),
  'menu-achievements': chain(title, wait(5), press('page-achievements')),
  'menu-achievements-secret': chain(
    title,
    press('page-achievements'),
    press('honours-deeds'),
    press('badge-saltFlare'),
    press('experimental'),
  ),
  'menu-title-dev': chain(withPlaytests, wait(3)),
  'menu-playtest': chain(withPlaytests, press('page-playtest')),

  'lab-scenes': lab({}),
  'lab-death': lab({ scene: 'death-mimic', t: 4.6 }),
  'lab-ending': lab({ scene: 'ending-keeper', t: 12 }),

  'missed-playing': chain(mimic, seek(PAST_ANY_SCENE), wait(1), press('missed'), wait(16)),
  'missed-silence': chain(mimic, missed(1)),
  'missed-third-foot': chain(mimic, missed(2)),
  'missed-face': chain(
    onNight(5, 2, 1, withGear('slot'), caller('trader', 'mimic')),
    send('peek'),
    wait(4),
    send('open'),
    missed(),
  ),
  'missed-eyes': chain(after(5, 1, HUNTER_NEAR), send('gather'), untilDead, missed()),
  'missed-red-eyes': chain(until(7, seated({ is_false: true }), { time: 8300 }), missed()),
  'missed-lean': chain(until(1, { stores: { pile: 28 } }), missed()),
  'missed-goblin': chain(
    onNight(4, 2, 0, goblins('backLeft'), { hearth: { level: 1, burn: { left: 100 } } }),
    untilDead,
    missed(),
  ),
  'missed-open-way': chain(onNight(5, 6, 0, withGear('beam'), { time: 7250 }), untilDead, missed()),
  'missed-sleep': chain(
    (game) => game.start({ night: 5, by_day: true, days_awake: 3 }),
    send('beginNight'),
    seek(PAST_ANY_SCENE),
    wait(1),
    press('missed'),
    wait(1),
  ),
};
