// Which control lies next in a direction. Nothing here touches the page.

export type Direction = 'up' | 'down' | 'left' | 'right';
export type Rect = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export const isDirection = (button: string): button is Direction => /^(up|down|left|right)$/.test(button);
export const isSideways = (direction: Direction) => direction === 'left' || direction === 'right';
export const signOf = (direction: Direction) => (direction === 'left' || direction === 'up' ? -1 : 1);

/** What a pixel beside the line costs, against one along it. Rows are kept to more strictly than columns. */
const ASIDE = { sideways: 6, upright: 1 };
/** Among controls that are equally near, the one most in line wins. */
const OFF_CENTRE = 0.02;

/** A box as it would lie if the direction were to the right. */
function turned({ left, top, right, bottom }: Rect, direction: Direction) {
  const [from, to, low, high] = isSideways(direction)
    ? [left, right, top, bottom]
    : [top, bottom, left, right];
  return signOf(direction) > 0 ? { near: from, far: to, low, high } : { near: -to, far: -from, low, high };
}

/** Infinity for a box that does not lie that way. */
export function costOfStep(from: Rect, to: Rect, direction: Direction): number {
  const [a, b] = [turned(from, direction), turned(to, direction)];
  const aside = Math.max(b.low - a.high, a.low - b.high) + 1;
  // In line, it is enough to lie further on. Out of line, it must begin about where this one ends.
  const ahead = aside < 0 ? b.near + b.far > a.near + a.far + 2 && b.near > a.near : b.near >= a.far - 4;
  if (!ahead) return Infinity;
  const weight = isSideways(direction) ? ASIDE.sideways : ASIDE.upright;
  const outOfLine = aside < 0 ? 0 : weight * (aside + (isSideways(direction) ? a.high - a.low : 0));
  return Math.max(b.near - a.far, 0) + outOfLine + OFF_CENTRE * Math.abs(b.low + b.high - a.low - a.high);
}

export function cheapest<Thing>(things: readonly Thing[], cost: (thing: Thing) => number): Thing | undefined {
  const costs = things.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? things[costs.indexOf(least)] : undefined;
}

export const apart = (a: Rect, b: Rect) =>
  Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
