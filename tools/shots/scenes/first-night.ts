// The screens, visitors and threats of the first night.

import { HOUR } from '../director.ts';
import {
  after,
  BOARDS,
  bodyOnTheFloor,
  caller,
  chain,
  HUNTER_NEAR,
  LANTERN,
  press,
  type Scene,
  seated,
  send,
  SHE_COMES,
  SILENT,
  stage,
  until,
  wait,
} from './steps.ts';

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

const title: Scene = (game) => game.title();

export const FIRST_NIGHT: Record<string, Scene> = {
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
  'screen-replace': chain(lived, press('menu'), press('newRun'), press('begin')),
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
};
