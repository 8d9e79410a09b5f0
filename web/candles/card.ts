// The recap card of Candles.

import { marksWon, textOf, textsOf, type Mark, type Recap, type Style } from '../card/recap';
import { cardWords } from '../card/words';
import { dateIn } from '../shell/calendar';

const CANDLES = 6;

/** One that was put out smokes. One that still burns is the monster's. */
function drawMark(pen: CanvasRenderingContext2D, mark: Mark): void {
  const out = mark === 'won';
  pen.fillStyle = out ? '#ebe6da' : '#57554f';
  pen.fill(new Path2D('M5.5 8.2q2.5 .8 5-.4V16h-5z'));
  pen.lineWidth = 0.4;
  pen.strokeStyle = '#aeaaa2';
  pen.stroke(new Path2D(out ? 'M8 8.4V7m0-.6c-2.4-2 2.4-3 0-5.6' : 'M8 8.4V7'));
  if (out) return;
  pen.shadowBlur = 24;
  pen.shadowColor = pen.fillStyle = '#ffcf7a';
  pen.fill(new Path2D('M8 7.2c-3-.8-1.4-3.6 0-6.4c1.4 2.8 3 5.6 0 6.4z'));
}

function read(): Recap {
  const out = marksWon(CANDLES);
  const house = new URLSearchParams(location.search).get('house');
  return {
    setting: textOf('#setting'),
    heading: textOf('#ending h2'),
    result: textOf('#result > :first-child'),
    marks: Array.from({ length: CANDLES }, (_, candle) => (candle < out ? 'won' : 'lost')),
    remarks: textsOf('#slowed, #result .merit'),
    details: out < CANDLES ? [cardWords.burning(CANDLES - out)] : [],
    query: house ? { house } : {},
    date: dateIn(house ?? ''),
  };
}

export const candlesCard: Style = {
  name: 'Candles',
  colours: { back: '#060606', ink: '#ebe6da', dim: '#8a877f', accent: '#ffdfa3', dire: '#ebe6da' },
  size: 0.72,
  pixelated: false,
  drawMark,
  signs: { won: '⚫', lost: '🕯️', unmet: '' },
  read,
};
