// Moves the focus about whatever is topmost on the page.

import { controlsIn, scrollerAround, scrolls } from '../../ui/reach';
import { apart, cheapest, costOfStep, isSideways, signOf, type Direction, type Rect } from './spatial';

/** How much of a scrolling box one press moves it by. */
const PAGE = 0.6;

const boxOf = (element: Element) => element.getBoundingClientRect();

/** What the player can reach now: a modal dialog, else a notice, else the game's last dialog, else the page. */
export function topmost(): HTMLElement {
  const last = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  return last('dialog[open]') ?? last('[role=alertdialog]') ?? last('[role=dialog]') ?? document.body;
}

/** A control, as it lies now. */
interface Stop {
  control: HTMLElement;
  box: Rect;
  scroller: Element | undefined;
  /** How far it is scrolled out of sight. */
  hidden: number;
}

/** A box that takes the focus only to be scrolled is no stop while it holds controls. */
function stopsIn(scope: HTMLElement): Stop[] {
  const scrollers = new Map<Element, Element | undefined>();
  const scrollerOf = ({ parentElement: box }: Element): Element | undefined => {
    if (box && !scrollers.has(box)) scrollers.set(box, scrolls(box) ? box : scrollerOf(box));
    return box ? scrollers.get(box) : undefined;
  };
  return controlsIn(scope)
    .filter((control, index, all) => !control.contains(all[index + 1] ?? null))
    .map((control) => {
      const [box, scroller] = [boxOf(control), scrollerOf(control)];
      const sight = scroller ? boxOf(scroller) : box;
      const hidden = Math.max(box.top - sight.bottom + 1, sight.top - box.bottom + 1, 0);
      if (hidden > 0) return { control, box, scroller, hidden };
      // The part that is cut off must not stand in the way of what lies beyond the edge.
      const [top, bottom] = [Math.max(box.top, sight.top), Math.min(box.bottom, sight.bottom)];
      return { control, box: { left: box.left, right: box.right, top, bottom }, scroller, hidden };
    });
}

const focusedOf = (stops: Stop[]) => stops.find(({ control }) => control === document.activeElement);

/** The box to scroll: the one around the focus, else the first that has further to go. */
export function scrollerIn(scope: HTMLElement, by: number): Element | undefined {
  const goesOn = (box: Element) => scrolls(box) && scrollerAround(box, by) === box;
  return scrollerAround(document.activeElement, by) ?? [...scope.querySelectorAll('div, ul')].find(goesOn);
}

export class Roving {
  /** Where the focus last was, to go on from there once that control has gone. */
  private last: { id: string; box: Rect; scope: HTMLElement } | undefined;

  /** The control that has the focus, if one has. */
  focused(): HTMLElement | undefined {
    return focusedOf(stopsIn(topmost()))?.control;
  }

  /** Gives the focus to a control while none has it. */
  enter(): void {
    const scope = topmost();
    const all = stopsIn(scope);
    const within = all.filter(({ control }) => document.activeElement?.contains(control));
    const stops = (within.length > 0 ? within : all).filter(({ hidden }) => hidden === 0);
    const first = (selector: string) => stops.find(({ control }) => control.matches(selector));
    const last = this.last?.scope === scope ? this.last : undefined;
    const nearest =
      last && cheapest(stops, ({ control, box }) => (control.id === last.id ? 0 : 1 + apart(last.box, box)));
    const keyed = first('[data-key]:not([data-key=escape])');
    this.focus(first('.primary, .hinted') ?? nearest ?? keyed ?? first('button') ?? all[0]);
  }

  move(direction: Direction): void {
    const stops = stopsIn(topmost());
    const from = focusedOf(stops);
    if (!from) {
      this.enter();
      return;
    }
    const best = (among: Stop[]) => cheapest(among, ({ box }) => costOfStep(from.box, box, direction));
    const inSight = best(stops.filter(({ hidden }) => hidden === 0));
    const by = signOf(direction);
    // Past the end of a row comes the next in reading order, so that no control is left out.
    if (isSideways(direction)) {
      if (inSight) this.focus(inSight);
      else this.step(by);
      return;
    }

    const sibling = from.scroller && best(stops.filter(({ scroller }) => scroller === from.scroller));
    const next = sibling ?? inSight;
    // Words between two controls, or beyond the last, are scrolled through first.
    const scroller = next ? scrollerAround(from.control, by) : scrollerIn(topmost(), by);
    if (scroller && (!sibling || sibling.hidden > PAGE * scroller.clientHeight))
      scroller.scrollBy({ top: by * PAGE * scroller.clientHeight, behavior: 'instant' });
    else this.focus(next);
  }

  /** As Tab does, round and round. */
  step(by: 1 | -1): void {
    const stops = stopsIn(topmost());
    const from = focusedOf(stops);
    if (from) this.focus(stops.at((stops.indexOf(from) + by) % stops.length));
    else this.enter();
  }

  private focus(stop: Stop | undefined): void {
    if (!stop) return;
    const { control, scroller } = stop;
    const options = { preventScroll: true, focusVisible: true };
    control.focus(options);
    if (scroller) control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.last = { id: control.id || '?', box: boxOf(control), scope: topmost() };
  }
}
