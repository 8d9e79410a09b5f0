// Nothing is told by colour alone: each state that has a colour also has a shape.

import { Director } from '../../tools/shots/director';
import { SCENES } from '../../tools/shots/scenes';
import { AFTERGLASS_SCENES } from '../../tools/shots/scenes/afterglass';
import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

/** By scene: an element, and a class that it may have, or `aria-pressed`. */
type States = Record<string, [selector: string, state: string][]>;

/** Runs inside the page. Turns the state over, and answers whether more than a colour or a motion follows. */
function changesShape([selector, state]: [string, string]): boolean {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`Nothing is ${selector}.`);
  const SHAPES = [
    'content',
    'text-decoration-line',
    'font-weight',
    'outline-style',
    'border-style',
    'mask-image',
  ];
  const shapes = () =>
    [element, ...element.querySelectorAll('*')]
      .flatMap((each) => ['', '::before', '::after'].map((part) => getComputedStyle(each, part)))
      .map((style) => SHAPES.map((name) => style.getPropertyValue(name)).join())
      .join();
  const turn = () => {
    if (state === 'aria-pressed') element.ariaPressed = String(element.ariaPressed !== 'true');
    else element.classList.toggle(state);
    return shapes();
  };
  return turn() !== turn();
}

async function check<Game extends GamePage>(
  game: Game,
  scenes: Record<string, (game: Game) => Promise<unknown>>,
  states: States,
): Promise<void> {
  await game.open(HELD_QUERY);
  await game.hold();
  for (const [name, signals] of Object.entries(states)) {
    await scenes[name]?.(game);
    for (const signal of signals)
      expect.soft(await game.page.evaluate(changesShape, signal), `${name}: ${signal.join(' ')}`).toBe(true);
  }
}

test("Firelight's states have shapes", ({ page }) =>
  check(new Director(page), SCENES, {
    'screen-journal': [
      ['#entries > *', 'urgent'],
      ['.store', 'turning'],
    ],
    'builds-fur': [['#shelves > *', 'aria-pressed']],
    'menu-new-run': [['#difficulties > *', 'aria-pressed']],
    'screen-board': [
      ['.tabs > *', 'aria-pressed'],
      ['#top-ten tr', 'own'],
    ],
  }));

test("Candles' states have shapes @long", ({ page }) =>
  check(new CandlesPage(page), CANDLES_SCENES, {
    'candles-monsters': [['#monsters > *', 'aria-pressed']],
    'candles-settings': [['#switches > *', 'aria-pressed']],
    'candles-room-library': [['#marks > *', 'out']],
  }));

test("Afterglass's states have shapes @long", ({ page }) =>
  check(new AfterglassPage(page), AFTERGLASS_SCENES, {
    'afterglass-panel-day': [
      ['#defense', 'bad'],
      ['.store', 'short'],
    ],
  }));
