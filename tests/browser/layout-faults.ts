/** What a game promises of its layout. All but the last two are selectors. */
export interface Layout {
  root: string;
  /** What must be on the screen, readable and clear of all the rest. */
  things: string;
  /** Those of them that a finger must be able to hit. */
  targets: string;
  /** What must hold all of its content. */
  boxes: string;
  /** What scrolls: whatever is out of its sight is not measured. */
  scroller: string;
  /** What lies over other things on purpose. */
  covers?: string;
  smallestText: number;
  touch: boolean;
}

/** Runs inside the page, so it can use nothing from this file. */
export function findLayoutFaults(layout: Layout): string[] {
  const SLACK = 1;
  const faults: string[] = [];
  // Afterglass's tips catch a finger with a padding that is not seen, and that a margin takes back.
  const unpadded = document.head.appendChild(document.createElement('style'));
  unpadded.textContent = `[data-input='touch'] #afterglass [aria-description]:not(.ui-button, #top-bar *) {
    margin: 0; padding: 0 }`;
  const all = (selector: string) => [...document.querySelectorAll(`${layout.root} :is(${selector})`)];
  const nameOf = (element: Element) => element.id || `"${element.textContent.slice(0, 24)}"`;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const layerOf = (element: Element) => (layout.covers ? element.closest(layout.covers) : null);
  const shown = all(layout.things)
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ element, box }) => {
      const sight = element.closest(layout.scroller)?.getBoundingClientRect() ?? box;
      return box.width > 0 && box.top >= sight.top - SLACK && box.bottom <= sight.bottom;
    });

  for (const [index, { element, box }] of shown.entries()) {
    const name = nameOf(element);
    if (Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > SLACK)
      faults.push(`${name} is clipped`);
    if (parseFloat(getComputedStyle(element).fontSize) < layout.smallestText)
      faults.push(`${name} is too small to read`);
    if (layout.touch && element.matches(layout.targets) && Math.min(box.width, box.height) < 43.9)
      faults.push(`${name} is too small to tap`);
    for (const other of shown.slice(index + 1)) {
      const beside = !element.contains(other.element) && layerOf(element) === layerOf(other.element);
      if (beside && overlap(box, other.box)) faults.push(`${name} overlaps ${nameOf(other.element)}`);
    }
  }
  for (const box of all(layout.boxes)) {
    const below = box.matches(layout.scroller) ? 0 : box.scrollHeight - box.clientHeight;
    if (Math.max(below, box.scrollWidth - box.clientWidth) > SLACK)
      faults.push(`part of ${nameOf(box)} is out of sight`);
  }
  unpadded.remove();
  return faults;
}
