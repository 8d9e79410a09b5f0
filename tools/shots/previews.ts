// Takes the picture that stands for each page where a link to it is shared: its title, without the buttons.

import { resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../../playwright.config.ts';
import { AfterglassPage } from '../../tests/browser/afterglass-page.ts';
import { CandlesPage } from '../../tests/browser/candles-page.ts';
import type { GamePage } from '../../tests/browser/game-page.ts';
import { PREVIEW, previewFile } from '../../web/site/app.ts';
import { pages } from '../../web/site/pages.ts';
import { serve } from '../scripts/server.ts';
import { siteFolder } from '../scripts/site.ts';
import { Director } from './director.ts';
import { SCENES } from './scenes.ts';
import { AFTERGLASS_SCENES } from './scenes/afterglass.ts';
import { CANDLES_SCENES } from './scenes/candles.ts';

const FOLDER = resolve(import.meta.dirname, '../../web/site');

interface Sitting {
  pose: (page: Page) => Promise<GamePage>;
  /** The window, and the corner at which the picture is cut from it. */
  view: { width: number; height: number; x: number; y: number };
  style: string;
}

function posing<Game extends GamePage>(
  Driver: new (page: Page) => Game,
  scene?: (game: Game) => Promise<unknown>,
) {
  return async (page: Page) => {
    if (!scene) throw new Error("A title's scene has been renamed.");
    const game = new Driver(page);
    await game.open('?test&redraw=Infinity');
    await game.hold();
    await scene(game);
    return game;
  };
}

/** A preview is mostly seen small, so its words are larger than the title's. */
const SITTINGS: Record<string, Sitting> = {
  firelight: {
    pose: posing(Director, SCENES['screen-title']),
    view: { width: 1200, height: 675, x: 0, y: 0 },
    style: `#title > :not(h1, .tagline), #version { visibility: hidden }
      #title .tagline { font-size: 42px; white-space: nowrap }`,
  },
  candles: {
    pose: posing(CandlesPage, CANDLES_SCENES['candles-title']),
    view: { width: 1600, height: 900, x: 200, y: 0 },
    style: `#canvas { filter: brightness(1.5) }
      #title > *, #banner > :not(h1) { visibility: hidden }
      #banner h1 { position: fixed; inset: 490px 0 auto; visibility: visible; font-size: 112px; text-align: center;
        text-shadow: 0 0 12px #000, 0 0 30px #000, 0 0 60px #000 }`,
  },
  afterglass: {
    pose: posing(AfterglassPage, AFTERGLASS_SCENES['afterglass-intro']),
    view: { ...PREVIEW, x: 0, y: 0 },
    style: `#canvas { filter: brightness(1.3) }
      #intro > :not(#logotype, #omens), #omens > :not(:first-child) { display: none }
      #intro { translate: 0 15px }
      #omens > * { max-width: 24ch; margin: auto; font-size: 42px }`,
  },
};

const site = await serve(siteFolder);
const browser = await chromium.launch(CHROMIUM);
try {
  for (const sitter of pages) {
    const sitting = SITTINGS[sitter.game];
    if (!sitting) throw new Error(`${sitter.title} has no preview here yet.`);
    const { x, y, ...viewport } = sitting.view;
    const page = await browser.newPage({ baseURL: site.url, viewport, serviceWorkers: 'block' });
    const game = await sitting.pose(page);
    await page.addStyleTag({ content: sitting.style });
    await game.redraw();
    const path = resolve(FOLDER, previewFile(sitter));
    await page.screenshot({ path, clip: { x, y, ...PREVIEW }, quality: 88, animations: 'disabled' });
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
  await site.close();
}
