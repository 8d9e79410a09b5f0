/** What a card says of a run. Each game reads it from its own end screen, so the two never differ. */
export interface Recap {
  /** Whose night it was, or which house. */
  setting: string;
  heading: string;
  result: string;
  /** One for each night, or each candle. */
  marks: Mark[];
  /** That it was slowed, say. These go into the text too. */
  remarks: string[];
  details: string[];
  /** Leads a friend to the same night or house. */
  query: Record<string, string>;
  /** For the file's name. */
  date?: string;
}

export type Mark = 'won' | 'lost' | 'unmet';

/** How one game's card looks. */
export interface Style {
  name: string;
  colours: Record<'back' | 'ink' | 'dim' | 'accent' | 'dire', string>;
  /** Of the page's own typeface, against VT323. */
  size: number;
  /** The picture is of whole pixels. */
  pixelated: boolean;
  /** Draws one in a square of 16 units. */
  drawMark: (pen: CanvasRenderingContext2D, mark: Mark) => void;
  /** The same, in text. */
  signs: Record<Mark, string>;
  read: () => Recap;
}

export const textsOf = (selector: string) =>
  [...document.querySelectorAll(`#shell-ui :is(${selector})`)].map(({ textContent }) => textContent);

export const textOf = (selector: string) => textsOf(selector)[0] ?? '';

/** The slot's fraction is the share of `count` that were won. */
export function marksWon(count: number): number {
  return Math.round(
    count * Number(document.getElementById('site-card')?.style.getPropertyValue('--fraction')),
  );
}

export function asText(
  { name, signs }: Style,
  { setting, heading, result, marks, remarks }: Recap,
  link: string,
): string {
  const row = marks.map((mark) => signs[mark]).join('');
  return [[name, setting].filter(Boolean).join(': '), `${row} ${result}`, heading, ...remarks, link].join(
    '\n',
  );
}
