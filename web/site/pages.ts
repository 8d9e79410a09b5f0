import type { Emblem } from './emblem.ts';

/** One page of the site. Its script is web/pages/GAME.ts and its module GAME.wasm. */
export interface Page {
  game: string;
  file: string;
  title: string;
  description: string;
  /** What a screen reader says of the canvas. */
  scene: string;
  /** What its link's picture shows. */
  preview: string;
  emblem: Emblem;
}

const campfire: Emblem = {
  palette: {
    r: '#a8321e',
    o: '#e8742a',
    y: '#ffc457',
    w: '#fff2c2',
    '#': '#3a2220',
    '=': '#6e412b',
    e: '#b9854f',
  },
  glow: ['#0d0a18', '#171026', '#2a1328', '#431a24'],
  frames: [
    [
      '.......r........',
      '.......rr...o...',
      '......ror.......',
      '..o...roor......',
      '.....rooor.r....',
      '.....royorrr....',
      '...r.royyoror...',
      '...rroyyyooor...',
      '...rooywyyoor...',
      '...royywwyyor...',
      '...roywwwwyor...',
      '.e=.roywwyor.=e.',
      '.ee==roooor==ee.',
      '..##===rr===##..',
      '.e====####====e.',
      '.ee###....###ee.',
    ],
    [
      '............o...',
      '..o......r......',
      '........rr......',
      '.......ror......',
      '....r.rooor.....',
      '....rrroyor.....',
      '...rorooyyor....',
      '...roooyyyorr...',
      '...rooyywyoor...',
      '...royywwyyor...',
      '...roywwwwyor...',
      '.e=.roywwyor.=e.',
      '.ee==roooor==ee.',
      '..##===oo===##..',
      '.e====####====e.',
      '.ee###....###ee.',
    ],
  ],
};

const CANDLESTICK = [
  '.......|........',
  '.....##|##......',
  '.....#####=.....',
  '.....#=###=.....',
  '......=###=.....',
  '......####=.....',
  '......####=..||.',
  '..=...####=.|..|',
  '..|==========||.',
  '...|||||||||....',
];

const candle: Emblem = {
  palette: { y: '#ffdfa3', w: '#fffaf0', '|': '#57554f', '#': '#ebe6da', '=': '#aeaaa2' },
  glow: ['#060606', '#111110', '#1d1c1a', '#2b2925'],
  frames: [
    [
      '.......y........',
      '.......yy.......',
      '......yyy.......',
      '......ywyy......',
      '......ywwy......',
      '.......ww.......',
      ...CANDLESTICK,
    ],
    [
      '................',
      '........y.......',
      '.......yyy......',
      '......yywy......',
      '......ywwy......',
      '.......ww.......',
      ...CANDLESTICK,
    ],
  ],
};

const KEEP = [
  '.....#.##.#.....',
  '.....######.....',
  '..#.#=####=#.#..',
  '..###=#yy#=###..',
  '..=##=#yy#=##=..',
  '..=#y=####=y#=..',
  '..=##=#..#=##=..',
];

const keepOverLake: Emblem = {
  palette: {
    '#': '#b3a9a4',
    '=': '#6f6675',
    y: '#ffc457',
    '~': '#4f7f9c',
    '-': '#bfe3ea',
    '+': '#3a3566',
    e: '#ff6a5a',
  },
  glow: ['#07080f', '#0a1219', '#0c1c23', '#10282c'],
  frames: [
    [
      ...KEEP,
      '~~~-~~~~~~~-~~~~',
      '..+++++..+++++..',
      '...++++++++++...',
      '..++++e++e++++..',
      '..++++++++++++..',
      '..+.++++++++.+..',
      '......+++++.....',
      '.....+.++.+.....',
      '................',
    ],
    [
      ...KEEP,
      '~-~~~~~-~~~~~~-~',
      '..+++++..+++++..',
      '..++++++++++++..',
      '..++++e++e++++..',
      '...+++e++e+++...',
      '..+.++++++++.+..',
      '.....+++++......',
      '.....+.++.+.....',
      '................',
    ],
  ],
};

export const frontPage: Page = {
  game: 'firelight',
  file: 'index.html',
  title: 'Firelight',
  description: 'A small survival-horror game. Keep the fire lit until dawn, and mind who you let in.',
  scene: 'A cabin at night: a window, a fire pit and a door.',
  preview: 'An antlered giant leans on the roof of a lit cabin, under a full moon.',
  emblem: campfire,
};

export const pages: readonly Page[] = [
  frontPage,
  {
    game: 'candles',
    file: 'candles/index.html',
    title: 'Candles',
    description: 'A small horror game in a doll’s house. Blow out six candles before the monster finds you.',
    scene: 'A doll’s house on a table, lit by candles. A giant leans over it with a gamepad.',
    preview: 'A grinning giant with a gamepad leans over a candlelit doll’s house.',
    emblem: candle,
  },
  {
    game: 'afterglass',
    file: 'afterglass/index.html',
    title: 'Afterglass',
    description:
      'A horror game in two shifts. The living hold a keep by day, and its dead hold its reflection by night.',
    scene: 'A keep over a lake, and its reflection under the water. The panels say all that it shows.',
    preview: 'A keep stands over a lake. Under the water lies its reflection, and a vast face watches it.',
    emblem: keepOverLake,
  },
];
