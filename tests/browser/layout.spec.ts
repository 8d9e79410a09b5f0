// The staged scenes of `npm run shots`, measured at each size that the game promises to fit.

import type { Page } from '@playwright/test';
import { Director } from '../../tools/shots/director';
import { SCENES } from '../../tools/shots/scenes';
import { accessibilityFaults } from './axe';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';

const DESKTOPS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const PHONES = [
  { width: 812, height: 375 },
  { width: 568, height: 320 },
];

/** Those with controls that no other has, or with the most of them. */
const FIRST_NIGHT = [
  'screen-title',
  'screen-help',
  'screen-unlit',
  'screen-first-minute',
  'screen-trip',
  'screen-builds',
  'screen-builds-six',
  'screen-journal',
  'screen-menu',
  'screen-replace',
  'visitor-feet-3',
  'visitor-lesson',
  'visitor-plea',
  'visitor-trader',
  'threat-hunger',
  'threat-window-pulls',
  'threat-blaze',
  'threat-body-watched',
];
const LATER = {
  'the later nights': [
    'night2-trader',
    'night3-fullest-hud',
    'night4-story',
    'night4-goblins',
    'night4-everything',
    'night5-swarm-raid',
    'night5-swarm-knock',
    'builds-ways',
    'builds-fur',
    'day-before-4',
    'day-before-5',
    'village-lane',
    'village-hall',
  ],
  'the ends of a run': [
    'death-falseStranger-screen',
    'ending-lastEmber-screen',
    'screen-dawn-blizzard',
    'screen-dawn-held',
    'screen-death-with-score',
  ],
  'the menus': [
    'menu-new-run-stacked',
    'menu-new-run',
    'menu-scares',
    'menu-forewarning',
    'menu-achievements-secret',
    'menu-playtest',
    'lab-scenes',
    'lab-ending',
    'missed-third-foot',
    'missed-sleep',
    'screen-board',
  ],
  'the replays': [
    'replays-page',
    'viewer-knock',
    'viewer-trader',
    'viewer-blizzard',
    'viewer-day',
    'viewer-dawn',
    'viewer-end',
    'viewer-death',
  ],
};

/** Runs inside the page, so it can use nothing from this file. */
function findFaults(touch: boolean): string[] {
  // From src/firelight/view/layout.hpp, as left, top, right, bottom.
  const TELLS = {
    window: [40, 34, 100, 80],
    door: [234, 47, 268, 108],
    hatch: [160, 111, 196, 121],
  } as const;
  const SMALLEST_TEXT = 14;
  const SMALLEST_TARGET = 44;
  const SLACK = 1;

  const faults: string[] = [];
  const all = (selector: string) => [
    ...document.querySelectorAll<HTMLElement>(`#firelight :is(${selector})`),
  ];
  const nameOf = (element: HTMLElement) => element.id || `"${element.textContent.slice(0, 24)}"`;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  // These targets are wider than what is seen of them.
  const solid = (element: HTMLElement) => !element.matches('.ember, .fixture, #held');
  const scrolls = (element: HTMLElement) => element.closest('#entries, #results, .ending #columns') !== null;

  for (const animation of document.getAnimations()) animation.cancel();
  const shown = all('button, input, p, h1, h2, h3, td, span:not(button *), [role=status]')
    .filter((element) => !element.matches('#version, #title h1, .unseen, .unseen *') && !scrolls(element))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && box.height > 0);

  for (const [index, { element, box }] of shown.entries()) {
    const name = nameOf(element);
    const frame =
      element.closest('[role=dialog]')?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const spill = Math.max(
      frame.left - box.left,
      frame.top - box.top,
      box.right - frame.right,
      box.bottom - frame.bottom,
    );
    if (spill > SLACK) faults.push(`${name} is clipped`);
    for (const other of shown.slice(index + 1)) {
      if (
        !element.contains(other.element) &&
        solid(element) &&
        solid(other.element) &&
        overlap(box, other.box)
      ) {
        faults.push(`${name} overlaps ${nameOf(other.element)}`);
      }
    }
  }

  for (const list of all('#cards, #chores, #dialogue, #epitaph, #dawn:not(.ending) :is(#score, #recap)')) {
    if (list.scrollHeight > list.clientHeight + SLACK) faults.push(`part of ${list.id} is out of sight`);
  }
  for (const element of all('*')) {
    const small = parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT;
    if (small && element.id !== 'version') faults.push(`${nameOf(element)} is too small to read`);
  }
  for (const control of all('button, input')) {
    const { width, height } = control.getBoundingClientRect();
    if (touch && Math.min(width, height) < SMALLEST_TARGET - 0.01)
      faults.push(`${nameOf(control)} is too small to tap`);
    if (!control.matches('.marker') && control.scrollWidth > control.clientWidth + SLACK)
      faults.push(`${nameOf(control)} overflows`);
  }

  // While a man deals the night stands still, and there is no tell to see.
  const room = document.querySelector('#canvas')?.getBoundingClientRect() ?? new DOMRect();
  const px = room.width / 320;
  for (const [tell, [left, top, right, bottom]] of Object.entries(TELLS)) {
    const box = new DOMRect(
      room.left + left * px,
      room.top + top * px,
      (right - left) * px,
      (bottom - top) * px,
    );
    for (const element of all('#hud, #dialogue:not(.dealing), #dock > *, #notes, .caption, .prompt')) {
      if (overlap(box, element.getBoundingClientRect())) faults.push(`${nameOf(element)} hides the ${tell}`);
    }
  }
  return faults;
}

async function measure(page: Page, touch: boolean, scenes: string[], sizes: typeof PHONES): Promise<void> {
  test.slow();
  const game = new Director(page);
  await game.open(HELD_QUERY);
  await game.hold();
  for (const name of scenes) {
    expect(SCENES).toHaveProperty([name]);
    await SCENES[name]?.(game);
    for (const size of sizes) {
      if (size.width !== page.viewportSize()?.width) await page.setViewportSize(size);
      await game.nextFrames();
      expect.soft(await page.evaluate(findFaults, touch), `${name} at ${size.width}`).toEqual([]);
    }
    if (!touch) expect.soft(await accessibilityFaults(page, '#firelight'), name).toEqual([]);
  }
}

const FITS = 'P-PHONE-2: nothing is clipped, overlapped, too small or over a tell';

test(`${FITS} in the first night @both`, ({ page, hasTouch }) =>
  measure(page, hasTouch, FIRST_NIGHT, hasTouch ? PHONES : DESKTOPS));

// The smallest phone is the tightest fit, so the other sizes are left to the long run.
for (const [part, scenes] of Object.entries(LATER)) {
  test(`${FITS} in ${part} @touch`, ({ page }) => measure(page, true, scenes, PHONES.slice(1)));
  test(`${FITS} in ${part}, on larger screens @both @long`, ({ page, hasTouch }) =>
    measure(page, hasTouch, scenes, hasTouch ? PHONES.slice(0, 1) : DESKTOPS));
}
