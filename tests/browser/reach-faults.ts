// What keeps a finger, Tab or a gamepad from a control. Each function runs inside the page, so it can use
// nothing from this file but `window.reach`.

declare global {
  interface Window {
    reach: {
      /** All that takes a press or the focus in whatever is topmost. */
      targets: () => HTMLElement[];
      /** Those that the focus must get to. The others are worked through a neighbour, as a choice's are. */
      stops: () => HTMLElement[];
      nameOf: (element: Element) => string;
      visited: Set<Element | null>;
    };
  }
}

export function installReach(): void {
  const PRESSED = 'button, input, select, textarea, summary, a[href], [role=slider], [aria-description]';
  const targets = () => {
    const covers = ['dialog[open]', '[role=alertdialog]', '[role=dialog]', 'body'];
    const scope = covers.map((cover) => [...document.querySelectorAll(cover)].at(-1)).find(Boolean);
    const all = [...(scope?.querySelectorAll<HTMLElement>(PRESSED) ?? [])];
    return all.filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert]'),
    );
  };
  window.reach = {
    targets,
    stops: () => targets().filter((each) => !each.matches('[tabindex="-1"], :disabled')),
    nameOf: ({ id, className, textContent }) =>
      id ? `#${id}` : `.${className} "${textContent.slice(0, 20)}"`,
    visited: new Set(),
  };
  document.documentElement.style.opacity = '0'; // nothing is painted, and all is laid out
  addEventListener('focusin', () => window.reach.visited.add(document.activeElement));
}

/** The screen's controls in order, and each sort of element that it holds. */
export function describeScreen(): { controls: string[]; sorts: string[] } {
  const sortOf = ({ tagName, id, classList, role, ariaDisabled }: Element) =>
    [tagName, id.replace(/\d+/g, ''), classList[1], role, ariaDisabled].join();
  const holder = document.querySelector('[data-notice]')?.getAttribute('data-notice') ?? '';
  return {
    controls: window.reach
      .targets()
      .map((target) => holder + (target.id ? sortOf(target) : target.className)),
    sorts: [holder, ...new Set([...document.querySelectorAll('body *')].map(sortOf))],
  };
}

export function findSmallTargets(): string[] {
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  return window.reach.targets().flatMap((target) => {
    // Afterglass's top bar takes the taps for all of its readouts.
    const bar = getComputedStyle(target).pointerEvents === 'none' ? target.closest('#top-bar') : null;
    const { width, height } = (bar ?? target.closest('label') ?? target).getBoundingClientRect();
    const size = `${Math.round(width)}x${Math.round(height)}`;
    return Math.min(width, height) < 43.9 ? [`${window.reach.nameOf(target)} is ${size}`] : [];
  });
}

/** Presses each direction on each control that it has got to. In the sheet, Left and Right change things. */
export function findOutOfPadsReach(): string[] {
  const MOST_SCROLLS = 40;
  const { stops, nameOf } = window.reach;
  // In Candles' house the d-pad steers the child, and Start opens the pause menu.
  if (document.querySelector('#candles #hud')) return [];
  const boxes = [...document.querySelectorAll('div, ul')].filter(
    (box) => box.scrollHeight > box.clientHeight,
  );
  const scrolled = () => boxes.reduce((sum, box) => sum + box.scrollTop, 0);
  const press = (button: 'up' | 'down' | 'left' | 'right') => {
    const from = document.activeElement;
    for (let presses = 0, before = NaN; presses < MOST_SCROLLS; presses += 1) {
      for (const held of [[button], []]) window.setPad(held);
      if (document.activeElement !== from || before === (before = scrolled())) break;
    }
    return document.activeElement as HTMLElement;
  };
  const wanted = stops().filter((stop) => !stop.querySelector('button, [aria-description]'));
  const reached = new Set([press('down')]);
  for (const from of reached) {
    if (wanted.every((stop) => reached.has(stop))) break;
    const sideways =
      from.role !== 'slider' && (!from.closest('dialog') || from.matches('#speller *, .controls-key'));
    for (const direction of sideways
      ? (['right', 'down', 'up', 'left'] as const)
      : (['down', 'up'] as const)) {
      from.focus();
      reached.add(press(direction));
    }
  }
  return wanted.filter((stop) => !reached.has(stop)).map((stop) => `the d-pad misses ${nameOf(stop)}`);
}

export function findUnvisited(): string[] {
  const { stops, visited, nameOf } = window.reach;
  return stops()
    .filter((stop) => !visited.has(stop) && stop !== document.activeElement)
    .map((stop) => `Tab misses ${nameOf(stop)}`);
}
