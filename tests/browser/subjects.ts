// The three games as one table, for what must hold in each of them alike.

import { afterglassPlayer, candlesPlayer, firelightPlayer, type Player } from './players.ts';

export interface Subject {
  name: string;
  /** From the site's root. */
  path: string;
  /** For a test's title: only the first game's copy of a check is a quick one. */
  tag: '' | ' @long';
  ticksPerSecond: number;
  /** Where its game in progress is stored under `?test`. */
  saveKey: string;
  savesEverySeconds: number;
  /** Shows during play while it cannot save. */
  notSaving: string;
  /** What it says of a save whose spare stands in, of one that is lost, and of a newer version's. */
  words: Record<'recovered' | 'lost' | 'newer', RegExp>;
  /** The ids to press for a tour of its menus, from play and back. The site's menu is on the first. */
  tour: string[];
  /** The test hook's call that opens its viewer on a file. */
  watch: (text: string) => [name: string, argument: unknown];
  player: () => Player;
}

export const FIRELIGHT: Subject = {
  name: 'Firelight',
  path: '',
  tag: '',
  ticksPerSecond: 20,
  saveKey: 'test:firelight:run',
  savesEverySeconds: 3,
  notSaving: '#storage-trouble',
  words: { recovered: /A spare copy/, lost: /cannot be read/, newer: /A newer Firelight/ },
  tour: ['menu', 'help', 'back', 'back'],
  watch: (text) => ['open', text],
  player: firelightPlayer,
};

export const CANDLES: Subject = {
  name: 'Candles',
  path: 'candles/',
  tag: ' @long',
  ticksPerSecond: 60,
  saveKey: 'test:candles:game',
  savesEverySeconds: 3,
  notSaving: '#not-saving',
  words: { recovered: /a spare copy/, lost: /cannot be read/, newer: /A newer version/ },
  tour: ['open-pause', 'open-help', 'back', 'open-settings', 'back', 'back'],
  watch: (text) => ['watch', text],
  player: candlesPlayer,
};

export const AFTERGLASS: Subject = {
  name: 'Afterglass',
  path: 'afterglass/',
  tag: ' @long',
  ticksPerSecond: 10,
  saveKey: 'test:afterglass:slot1',
  savesEverySeconds: 5,
  notSaving: '#not-saving',
  words: { recovered: /Its spare copy/, lost: /cannot be read/, newer: /A newer version/ },
  tour: [
    'open-menu',
    'menu-saves',
    'menu-settings',
    'open-records',
    'open-people',
    'open-build',
    'close-panel',
  ],
  watch: (text) => ['watch', { text }],
  player: afterglassPlayer,
};

export const SUBJECTS = [FIRELIGHT, CANDLES, AFTERGLASS];
