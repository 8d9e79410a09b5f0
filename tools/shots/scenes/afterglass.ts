// Afterglass: the title, each phase, season, panel and danger, the falls, the viewer and the recap card.

import { EASED, type AfterglassPage, type Happening } from '../../../tests/browser/afterglass-page.ts';
import type { Answer } from '../../../web/shell/test-hook.ts';

export type AfterglassScene = (game: AfterglassPage) => Promise<unknown>;

const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const MOST_RISINGS = 1000;

/** A moment of the autopilot's keep, with a second for everyone to reach their places. */
const at =
  (until: Answer, tuning: Answer = {}): AfterglassScene =>
  async (game) => {
    await game.flown(until, tuning);
    await game.call('skip');
    await game.wait(1);
  };

const after =
  (seconds: number, happening: Happening): AfterglassScene =>
  async (game) => {
    await game.justBefore(happening);
    await game.call('prefer', { auto_pause: false });
    await game.wait(seconds);
    await game.call('prefer', { auto_pause: true });
  };

const pressing =
  (scene: AfterglassScene, ...ids: string[]): AfterglassScene =>
  async (game) => {
    await scene(game);
    await game.press(...ids);
  };

/** Runs inside the page, so it can use nothing from this file. */
function flyUntilOneRises({ kind, most }: { kind: string; most: number }): void {
  for (let rising = 0; rising < most; rising += 1) {
    const { unlit } = window.game.call('pilot', { event: 'unlitRose' }) as { unlit: { kind: string }[] };
    if (unlit.some((each) => each.kind === kind)) return;
  }
  throw new Error(`No ${kind} rose.`);
}

const risen =
  (kind: string, ticks: number): AfterglassScene =>
  async (game) => {
    await game.flown({}, EASED);
    await game.page.evaluate(flyUntilOneRises, { kind, most: MOST_RISINGS });
    await game.call('skip');
    await game.advance(ticks);
    await game.wait(0.5);
  };

const intro: AfterglassScene = async (game) => {
  await game.start({ seed: 2 });
  await game.press('open-menu', 'to-title');
  await game.wait(2);
};

const guided =
  (until: Answer): AfterglassScene =>
  async (game) => {
    await game.start({ seed: 1, guide: true });
    await game.pilot(until);
    await game.call('skip');
  };

const watching =
  (mark: number): AfterglassScene =>
  async (game) => {
    await game.flown({ season: 3 }, EASED);
    await game.call('watch', { paused: true });
    await game.call('watch', { at: (await game.state()).replay?.marks.at(mark)?.at, paused: true });
    await game.wait(0.5);
  };

/** Everyone starves, with no Creeper to end it sooner. */
const FAMINE = {
  cracks_max: 100,
  'work.rate.cook': 0,
  'life.meal': 10,
  'life.newcomers_below': 0,
  'tide.creepers': 0,
  'tide.per_night': 0,
};

const day = at({ season: 2, day: 4, tick: 300 }, EASED);
const dusk = at({ season: 2, day: 5, phase: 'place', ready: true }, EASED);
const night = at({ season: 2, day: 5, phase: 'night', tick: 330 }, EASED);
const eclipse = after(8, { event: 'eclipseBegan', phase: 'day', tuning: { ...EASED, eclipse: 1 } });
const seasonEnd = at({ phase: 'end' });
const summary = pressing(seasonEnd, 'season-summary');
const fallen = at({ plan: 'idle', phase: 'over' });

const crypt: AfterglassScene = async (game) => {
  await game.flown({ event: 'died' });
  await game.pilot({ phase: 'crypt' });
  await game.call('skip');
};

/** One who starved is left Restless, as the autopilot never would. */
const wraith: AfterglassScene = async (game) => {
  const A_WHOLE_PHASE = 6000;
  await game.flown({ event: 'died', plan: 'idle' }, { ...FAMINE, 'rite.wraith_at': 1 });
  await game.stage({ stores: { food: 1000 } });
  for (const onward of [['cross', 'beginNight'], ['beginDay'], ['cross']]) {
    await game.advance(A_WHOLE_PHASE);
    for (const verb of onward) await game.send(verb);
  }
  // Out of its way, so that it is seen alone.
  const corner = { level: 0, x: 10 };
  for (const { id } of (await game.state()).shades)
    await game.call('send', { verb: 'post', shade: id, spot: corner });
  await game.send({ verb: 'placeCandle', spot: corner });
  await game.send('beginNight');
  await game.call('skip');
  await game.wait(2.2);
  if (!(await game.state()).unlit.some(({ kind }) => kind === 'wraith')) throw new Error('No Wraith rose.');
};

const card =
  (scene: AfterglassScene): AfterglassScene =>
  async (game) => {
    await scene(game);
    return (await game.downloaded(() => game.press('card-save'))).buffer;
  };

const SCENES: Record<string, AfterglassScene> = {
  intro,
  'intro-saves': pressing(intro, 'intro-saves'),
  'guide-welcome': guided({}),
  'guide-dusk': guided({ phase: 'place' }),

  'phase-day': day,
  'phase-sunset': after(1.8, { event: 'duskFell', phase: 'day' }),
  'phase-crypt': crypt,
  'phase-dusk': dusk,
  'phase-night': night,
  'phase-rite': at({ season: 2, day: 5, phase: 'dawn' }, EASED),
  'phase-end': seasonEnd,
  ...Object.fromEntries(
    SEASONS.map((name, index) => [`season-${name}`, at({ season: index + 1, day: 3, tick: 200 }, EASED)]),
  ),
  'tall-keep': async (game) => {
    await game.tallKeep();
    await game.wait(6);
  },

  'panel-day': pressing(day, 'open-phase'),
  'panel-build': pressing(day, 'open-build'),
  'panel-dusk': pressing(dusk, 'open-phase'),
  'panel-dusk-candles': pressing(dusk, 'open-phase', 'tab-candles'),
  'panel-dusk-posts': pressing(dusk, 'open-phase', 'tab-posts'),
  'panel-dusk-wards': pressing(dusk, 'open-phase', 'tab-wards'),
  'panel-night': pressing(night, 'open-phase'),
  'panel-eclipse': pressing(eclipse, 'open-phase', 'eclipse-tain'),
  'panel-living': pressing(day, 'open-people'),
  'panel-dead': pressing(day, 'open-people', 'tab-dead'),
  ...Object.fromEntries(
    ['book', 'log', 'days', 'playtest'].map((tab) => [
      `panel-${tab}`,
      pressing(day, 'open-records', `records-${tab}`),
    ]),
  ),
  ...Object.fromEntries(
    ['settings', 'saves', 'words'].map((tab) => [`panel-${tab}`, pressing(day, 'open-menu', `menu-${tab}`)]),
  ),
  'panel-cues': pressing(day, 'open-menu', 'open-cues'),
  'panel-advanced': pressing(day, 'open-menu', 'open-advanced'),
  'panel-tunables': pressing(day, 'open-menu', 'open-advanced', 'group-main'),
  'panel-summary': summary,
  'panel-fallen': pressing(fallen, 'season-summary'),
  question: pressing(day, 'open-menu', 'menu-saves', 'slot-1-delete'),

  'unlit-creeper': after(0.3, { event: 'gnawBegan', phase: 'night' }),
  'unlit-wraith': wraith,
  'unlit-weeper': risen('weeper', 40),
  'unlit-maw': risen('maw', 90),
  'unlit-hollow': risen('hollow', 90),
  grip: after(1, { event: 'gripped', phase: 'night', plan: 'idle' }),
  crack: after(0.7, { event: 'cracked', phase: 'night', plan: 'idle' }),
  'raid-sighted': after(2, { event: 'raidSighted', phase: 'day' }),
  'raid-strikes': after(0.7, { event: 'raidHeld', phase: 'day' }),
  fire: after(4, { event: 'fireBegan', phase: 'day', tuning: { 'blaze.chance': 1 } }),
  eclipse,
  'fall-veil': after(3.5, { event: 'keepFell', phase: 'night', plan: 'idle' }),
  'fall-nobody': after(4, { event: 'keepFell', phase: 'day', plan: 'idle', tuning: FAMINE }),

  viewer: watching(-1),
  'viewer-people': pressing(watching(0), 'open-people'),
  card: card(summary),
  'card-fallen': card(pressing(fallen, 'season-summary')),
};

/** Each ends with the camera at rest in the room that the panels leave. */
export const AFTERGLASS_SCENES: Record<string, AfterglassScene> = Object.fromEntries(
  Object.entries(SCENES).map(([name, scene]) => [
    `afterglass-${name}`,
    async (game: AfterglassPage) => {
      const picture = await scene(game);
      await game.settle();
      return picture;
    },
  ]),
);
