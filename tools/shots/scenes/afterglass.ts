// Afterglass: the title, each phase, season, panel and danger, the falls, the viewer and the recap card.

import { EASED, type AfterglassPage } from '../../../tests/browser/afterglass-page.ts';
import type { Answer } from '../../../web/shell/test-hook.ts';

export type AfterglassScene = (game: AfterglassPage) => Promise<unknown>;

const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const MOST_RISINGS = 2000;

/** A keep that the autopilot has played up to a moment. */
async function flown(game: AfterglassPage, until: Answer, tuning: Answer = {}): Promise<void> {
  await game.start({ seed: 2 });
  await game.call('tune', tuning);
  await game.pilot(until);
}

/** The same, with a second for everyone to reach their places. */
const at =
  (until: Answer, tuning: Answer = {}): AfterglassScene =>
  async (game) => {
    await flown(game, until, tuning);
    await game.call('skip');
    await game.wait(1);
  };

const after =
  (event: string, seconds: number, tuning: Answer = {}, plan = 'balanced'): AfterglassScene =>
  async (game) => {
    await flown(game, { event, plan }, tuning);
    await game.wait(seconds);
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
  (kind: string, ticks: number, tuning: Answer = {}): AfterglassScene =>
  async (game) => {
    await flown(game, {}, { ...EASED, ...tuning });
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
    await flown(game, { season: 3 }, EASED);
    await game.call('watch', { paused: true });
    await game.call('watch', { at: (await game.state()).replay?.marks.at(mark)?.at, paused: true });
    await game.wait(0.5);
  };

/** Many die on the first day, so that the crypt is full. */
const PLAGUE = { 'life.old': 1, 'life.old_age': 0.6 };

const day = at({ season: 2, day: 4, tick: 300 }, EASED);
const dusk = at({ season: 2, day: 5, phase: 'place', ready: true }, EASED);
const night = at({ season: 2, day: 5, phase: 'night', tick: 330 }, EASED);
const eclipse = after('eclipseBegan', 8, { ...EASED, eclipse: 1 });
const seasonEnd = at({ phase: 'end' });
const summary = pressing(seasonEnd, 'season-summary');
const fallen = at({ plan: 'idle', phase: 'over' });

const nobodyLeft: AfterglassScene = async (game) => {
  await flown(game, { tick: 300 });
  await game.stage({ living: [] });
  await game.advance(1);
  await game.wait(4);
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
  'phase-sunset': after('duskFell', 1.5),
  'phase-crypt': at({ phase: 'crypt' }, PLAGUE),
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

  'unlit-creeper': after('gnawBegan', 1),
  'unlit-wraith': risen('wraith', 40, { ...PLAGUE, 'rite.wraith_at': 1 }),
  'unlit-weeper': risen('weeper', 40),
  'unlit-maw': risen('maw', 90),
  'unlit-hollow': risen('hollow', 90),
  grip: after('gripped', 0.5, {}, 'idle'),
  crack: after('cracked', 0.5, {}, 'idle'),
  'raid-sighted': after('raidSighted', 1),
  'raid-strikes': after('raidHeld', 0.5),
  fire: after('fireBegan', 1, { 'blaze.chance': 1 }),
  eclipse,
  'fall-veil': after('keepFell', 3.5, {}, 'idle'),
  'fall-nobody': nobodyLeft,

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
