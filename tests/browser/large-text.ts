// How each game's screens are measured with large text, for the test and for whoever mends them.

import type { Page } from '@playwright/test';
import { findLayoutFaults, type Layout } from './layout-faults.ts';

type Promised = Omit<Layout, 'touch' | 'scroller'>;

const THINGS = 'button, a, input, textarea, p, h1, h2, h3, h4, th, td, li';
const SCROLLER = '[data-scrolls]';

export const LAYOUTS = {
  firelight: {
    root: '#firelight',
    things: `:is(${THINGS}, span:not(button *), [role=status]):not(#version, #title h1, .crowded #night-of, .unseen, .unseen *, .ember, .fixture, #held)`,
    targets: 'button:not(#watched *), input',
    boxes: `button:not(.marker, .ember, .fixture, #badges *), #dialogue, ${SCROLLER}`,
    covers: '#toasts',
    smallestText: 21,
  },
  candles: {
    root: '#candles',
    things: `:is(${THINGS}, #advice:not(:empty), #keys, #deck, #badge, .readout, .caption, .prompt):not(#version, .unseen)`,
    targets: 'button, a, input, .prompt',
    boxes: `.sheet, button, ${SCROLLER}`,
    smallestText: 16,
  },
  afterglass: {
    root: '#afterglass',
    things: `:is(${THINGS}, #season-and-day, .store > span, .gauge):not(.unseen, .unseen *)`,
    targets: 'button, a, input, textarea',
    boxes: `.leaf, button, ${SCROLLER}`,
    covers: '#question, #drawer:is(.records, .menu, .season), .leaf > .tabs, #reckoning',
    smallestText: 19,
  },
  sheet: {
    root: '#site-sheet',
    things: `:is(${THINGS}, small, .menu-about span, canvas):not(#menu-title)`,
    targets: 'button, input, textarea',
    boxes: `button, ${SCROLLER}`,
    smallestText: 18,
  },
} satisfies Record<string, Promised>;

/** Runs inside the page. Marks what scrolls, and moves it to its start or on by half. Answers whether any moved. */
function scroll(restart: boolean): boolean {
  let moved = false;
  for (const element of document.querySelectorAll('body *')) {
    const scrolls =
      getComputedStyle(element).overflowY === 'auto' && element.scrollHeight > element.clientHeight;
    element.toggleAttribute('data-scrolls', scrolls);
    if (!scrolls) continue;
    const before = element.scrollTop;
    element.scrollTop = restart ? 0 : before + element.clientHeight / 2;
    moved ||= element.scrollTop !== before;
  }
  return moved;
}

/** What is wrong with the screen, at any point of its scrolling. */
export async function largeTextFaults(page: Page, layout: Promised, touch: boolean): Promise<string[]> {
  const faults = new Set<string>();
  await page.evaluate(scroll, true);
  do {
    for (const fault of await page.evaluate(findLayoutFaults, { ...layout, scroller: SCROLLER, touch }))
      faults.add(fault);
  } while (await page.evaluate(scroll, false));
  await page.evaluate(scroll, true);
  return [...faults];
}
