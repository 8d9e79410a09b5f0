// What the focus can reach, by keyboard or by gamepad.

const FOCUSABLE = 'button, input, select, textarea, summary, a[href], [tabindex]';

/** In the order of Tab. */
export function controlsIn(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      control.tabIndex >= 0 &&
      !control.matches(':disabled, [inert] *, details:not([open]) > :not(summary) *') &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === 'visible',
  );
}

export const scrolls = (box: Element) =>
  box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);

/** The nearest box around an element, itself included, that can scroll further up (-1) or down (1). */
export function scrollerAround(element: Element | null, by: number): Element | undefined {
  for (let box = element; box; box = box.parentElement) {
    const room = by < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
    if (room >= 1 && scrolls(box)) return box;
  }
  return undefined;
}
