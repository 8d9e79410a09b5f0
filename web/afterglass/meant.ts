// Which explained thing a finger means, where they lie closer together than it is wide.

export const EXPLAINED = '[aria-description]';
const WORD = `${EXPLAINED}:not(button)`;

function nearest(things: Element[], { clientX, clientY }: MouseEvent): HTMLElement | undefined {
  const distance = (thing: Element) =>
    Math.min(
      ...[...thing.getClientRects()].map(({ left, right, top, bottom }) =>
        // A word is long and low, so anywhere along it is as good as its middle.
        Math.hypot(Math.max(left + 15 - clientX, clientX + 15 - right, 0), (top + bottom) / 2 - clientY),
      ),
    );
  return things.filter((thing) => thing instanceof HTMLElement).sort((a, b) => distance(a) - distance(b))[0];
}

/** The top bar's readouts, if the press is on that bar and on none of its buttons. */
function readoutsAt({ target }: MouseEvent): HTMLElement[] {
  const bar = target instanceof Element && !target.closest('button') && target.closest('#top-bar');
  const all = bar ? [...bar.querySelectorAll<HTMLElement>(WORD)] : [];
  return all.filter((readout) => readout.getClientRects().length > 0);
}

/** Whether a word is in sight, and its padding holds the press. The edge of what scrolls may have cut that off. */
function reaches(word: Element, { clientX, clientY }: MouseEvent): boolean {
  return [...word.getClientRects()].some(
    ({ left, right, top, bottom }) =>
      Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= 0 &&
      document.elementsFromPoint((left + right) / 2, (top + bottom) / 2).includes(word),
  );
}

export function meantByFinger(event: MouseEvent): HTMLElement | undefined {
  const { target, clientX, clientY } = event;
  const readouts = readoutsAt(event);
  if (readouts.length > 0) return nearest(readouts, event);
  if (!(target instanceof Element)) return undefined;
  const hit = target.closest<HTMLElement>(EXPLAINED) ?? undefined;
  if (target.closest('button, a, input, textarea')) return hit;
  if (hit) {
    const under = document.elementsFromPoint(clientX, clientY).filter((each) => each.matches(WORD));
    return nearest(under, event) ?? hit;
  }
  const words = [...(target.closest('#guide, #drawer')?.querySelectorAll(WORD) ?? [])];
  return nearest(
    words.filter((word) => reaches(word, event)),
    event,
  );
}

/** A tap that missed a readout need not be aimed again: each further tap there goes on to the next. */
export function readoutAfter(shown: HTMLElement | undefined, event: MouseEvent): HTMLElement | undefined {
  const readouts = readoutsAt(event);
  return shown && readouts.includes(shown) ? readouts[readouts.indexOf(shown) + 1] : undefined;
}
