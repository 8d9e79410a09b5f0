// How the keyboard and a gamepad move about in the sheet.

const CONTROLS = 'button, input, textarea, select, summary, a[href], [tabindex]';
const ARROWS: Partial<Record<string, 1 | -1>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function stops(sheet: HTMLElement): HTMLElement[] {
  const reachable = (control: HTMLElement) =>
    control.tabIndex >= 0 && !control.matches(':disabled') && control.getClientRects().length > 0;
  return [...sheet.querySelectorAll<HTMLElement>(CONTROLS)].filter(reachable);
}

/** Round and round, so that the focus never leaves the sheet. Where it is on no stop, it goes to the nearest. */
function step(sheet: HTMLElement, by: 1 | -1): void {
  const all = by > 0 ? stops(sheet) : stops(sheet).reverse();
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const from = document.activeElement ?? sheet;
  const next = all.find((stop) => from.compareDocumentPosition(stop) & side) ?? all[0];
  next?.focus({ preventScroll: true });
  (next?.closest('.menu-row') ?? next)?.scrollIntoView({ block: 'nearest' });
  next?.scrollIntoView({ block: 'nearest' }); // its row may be taller than the page
}

/** Words above the page's first control, or below its last, are scrolled into view before the focus moves on. */
function scrollToRest(page: HTMLElement, by: 1 | -1): boolean {
  if (stops(page).at(by > 0 ? -1 : 0) !== document.activeElement) return false;
  const rest = by > 0 ? page.scrollHeight - page.clientHeight - page.scrollTop : page.scrollTop;
  page.scrollBy({ top: (by * page.clientHeight) / 2 });
  return rest > parseFloat(getComputedStyle(page).fontSize);
}

const movesCaret = ({ target, isTrusted }: KeyboardEvent) =>
  isTrusted && target instanceof Element && target.matches('textarea, select, input:not([type=range])');

/** Answers whether the key moved the focus, or the page. */
export function stepByKey(sheet: HTMLElement, event: KeyboardEvent): boolean {
  if (event.key === 'Tab') {
    step(sheet, event.shiftKey ? -1 : 1);
    return true;
  }
  const by = ARROWS[event.key];
  if (!by || movesCaret(event)) return false;
  const page = sheet.querySelector<HTMLElement>('[role=tabpanel]');
  if (!page || !scrollToRest(page, by)) step(sheet, by);
  return true;
}
