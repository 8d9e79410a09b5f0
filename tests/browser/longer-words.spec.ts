// A translation is often a third longer than its English. The screens that every player meets must hold one.

import { Director } from '../../tools/shots/director';
import { SCENES } from '../../tools/shots/scenes';
import { AFTERGLASS_SCENES } from '../../tools/shots/scenes/afterglass';
import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { AfterglassPage, UPRIGHT_PHONE } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';
import { findLayoutFaults } from './layout-faults';

const PHONE = { width: 812, height: 375 };
const LONGER = '#shell-ui :not(h1) { letter-spacing: 0.33ch !important }';
const LAYOUT = {
  root: '#shell-ui',
  things: 'button:not(#held), a, p, h2, h3',
  targets: 'button',
  boxes: 'button',
  scroller: '.sheet:not(#drawer), .leaf, #epitaph',
  covers: '#drawer, .leaf > .tabs',
  smallestText: 12,
  touch: false,
};

async function check<Game extends GamePage>(
  game: Game,
  size: typeof PHONE,
  scenes: Record<string, (game: Game) => Promise<unknown>>,
  names: string[],
): Promise<void> {
  await game.page.setViewportSize(size);
  await game.open(HELD_QUERY);
  await game.hold();
  await game.page.addStyleTag({ content: LONGER });
  for (const name of names) {
    expect(scenes).toHaveProperty([name]);
    await scenes[name]?.(game);
    expect.soft(await game.page.evaluate(findLayoutFaults, LAYOUT), name).toEqual([]);
  }
}

// Nothing is measured while it slides in.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test("Firelight's menus hold longer words @touch @long", ({ page }) =>
  check(new Director(page), PHONE, SCENES, [
    'screen-title',
    'screen-help',
    'screen-menu',
    'death-falseStranger-screen',
  ]));

test("Candles' menus hold longer words @touch @long", ({ page }) =>
  check(new CandlesPage(page), PHONE, CANDLES_SCENES, [
    'candles-title',
    'candles-monsters',
    'candles-pause',
    'candles-caught-screen',
  ]));

test("Afterglass's menus hold longer words @touch @long", ({ page }) =>
  check(new AfterglassPage(page), UPRIGHT_PHONE, AFTERGLASS_SCENES, [
    'afterglass-intro',
    'afterglass-panel-settings',
    'afterglass-panel-saves',
    'afterglass-panel-summary',
  ]));
