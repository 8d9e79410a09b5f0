// Firelight's recap card.

import { marksWon, textOf, textsOf, type Mark, type Recap, type Style } from '../card/recap';
import { cardWords } from '../card/words';
import { dateIn } from '../shell/calendar';

const NIGHTS = 5;

const PALETTE: Partial<Record<string, string>> = {
  w: '#ffeca6',
  y: '#ffb83c',
  o: '#f07a20',
  b: '#dad0ba',
  a: '#9c9798',
  r: '#b5303a',
  n: '#2c3656',
};

/** The left half of each, which is mirrored. */
const HALVES: Record<Mark, string> = {
  won: `
    .......o
    .......y
    ..o.....
    ...y..oo
    .....oyy
    ....oyyw
    ...oyyww
    oy.oywww
    oy.oywww
    ...oyyww
    ....oyyw
    .....oyy
    ...y..oo
    ..o.....
    .......y
    .......o`,
  lost: `
    ........
    .....bbb
    ...bbbbb
    ..bbbbbb
    ..bbbbbb
    .abbbbbb
    .ab...bb
    .a..r..b
    .a.....b
    .ab...b.
    ..abbb..
    ...abbbb
    ....b.b.
    ....b.b.
    ....aaaa
    ........`,
  unmet: `
    ........
    ........
    ........
    ......nn
    ....nn..
    ....n...
    ...n....
    ...n....
    ...n....
    ...n....
    ....n...
    ....nn..
    ......nn
    ........
    ........
    ........`,
};

function drawMark(pen: CanvasRenderingContext2D, mark: Mark): void {
  HALVES[mark]
    .trim()
    .split(/\s+/)
    .forEach((row, y) => {
      row.split('').forEach((glyph, x) => {
        pen.fillStyle = PALETTE[glyph] ?? 'transparent';
        for (const side of [x, 15 - x]) pen.fillRect(side, y, 1, 1);
      });
    });
}

function read(): Recap {
  const dawns = marksWon(NIGHTS);
  const died = textOf('#died-at');
  const setting = textOf('#daily').replace(/\.$/, '');
  const date = dateIn(setting);
  const points = /\d+/.exec(textOf('#total > :last-child, #kept h2'))?.[0];
  const slowed = textOf('#slowed');
  const when = died.replace(slowed, '') || cardWords.survived(dawns);
  return {
    setting,
    heading: textOf('#death h1, #dawn h1'),
    result: [points && cardWords.points(Number(points).toLocaleString('en')), when]
      .filter(Boolean)
      .join(' - '),
    marks: Array.from({ length: NIGHTS }, (_, night) =>
      night < dawns ? 'won' : night === dawns && died ? 'lost' : 'unmet',
    ),
    remarks: textsOf('#slowed, #playtest-note'),
    details: textsOf('#deeds li'),
    query: date ? { night: date } : {},
    date,
  };
}

export const firelightCard: Style = {
  name: 'Firelight',
  colours: { back: '#0b0912', ink: '#dad0ba', dim: '#8c603e', accent: '#ffb83c', dire: '#dd7870' },
  size: 1,
  pixelated: true,
  drawMark,
  signs: { won: '🌅', lost: '💀', unmet: '⬛' },
  read,
};
