/** Elements by selector, or the shown ones by role and a pattern for their name. */
export interface Query {
  css?: string;
  role?: string;
  name?: string;
  first?: boolean;
}

export interface Seen {
  text: string;
  attributes: Record<string, string>;
  visible: boolean;
  inViewport: boolean;
  /** Its middle, if a click there would land on it. */
  target?: { x: number; y: number };
}

/** Runs inside the page. With `reveal` it scrolls each element into view first. */
export function look({ css, role = '', name = '', first, reveal }: Query & { reveal?: boolean }): Seen[] {
  const IMPLIED: Record<string, string> = {
    button: 'button',
    dialog: 'dialog',
    link: 'a',
    row: 'tr',
    textbox: 'input, textarea',
  };
  const textOf = (element: Element | null) => (element?.textContent ?? '').replace(/\s+/g, ' ').trim();
  const nameOf = (element: Element) =>
    element.ariaLabel ??
    textOf(document.getElementById(element.getAttribute('aria-labelledby') ?? '') ?? element);
  const shown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().height > 0;

  const found = css
    ? [...document.querySelectorAll(css)]
    : [...document.querySelectorAll([`[role=${role}]`, IMPLIED[role] ?? []].flat().join())].filter(
        (element) => shown(element) && new RegExp(name, 'i').test(nameOf(element)),
      );
  return found.slice(0, first ? 1 : undefined).map((element) => {
    if (reveal) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return {
      text: textOf(element),
      attributes: Object.fromEntries([...element.attributes].map((each) => [each.name, each.value])),
      visible: shown(element),
      inViewport: shown(element) && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight,
      target: element.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : undefined,
    };
  });
}
