// What a browser fetches to play the first night with its sound, and what it fetches afterwards.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { filesOf, GAMENET_OWN } from '../../web/site/kits.ts';
import { Failure } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import type { Figure } from './figures.ts';

/** A benchmark never answers these, to show that its game plays without them. */
export const ON_DEMAND =
  /\b(annex|cues|clerk|sheet|app|follow|writing|report|boards|pooling)-[\w-]+\.(wasm|js|css)$/;
const SILENT_TOO_LONG_MS = 30_000;

interface Load {
  name: string;
  budgetKb: number;
  /** Its file in the site. */
  page: string;
  /** What a shared file names, but this game never asks for. */
  unused?: RegExp;
}

function withTotal(site: string, files: string[], total: Pick<Figure, 'name' | 'atMost'>): Figure[] {
  const size = { unit: 'kB', decimals: 1 };
  const each = files
    .map((file) => ({
      name: `  ${path.basename(file)}`,
      value: brotliCompressSync(readFileSync(path.join(site, file))).length / 1000,
      ...size,
    }))
    .sort((a, b) => b.value - a.value);
  return [{ ...total, value: each.reduce((sum, file) => sum + file.value, 0), ...size }, ...each];
}

/**
 * All of a page's files but GameNet's are in its first load, unless the game was shown to play without them.
 * That also counts what a browser fetches out of a test's sight, such as the worklet's script.
 */
export function downloadFigures(site: string, { name, budgetKb, page, unused }: Load): Figure[] {
  const files = filesOf(site, page).filter((file) => !unused?.test(file) && !GAMENET_OWN.test(file));
  const first = files.filter((file) => !ON_DEMAND.test(file));
  const later = files.filter((file) => ON_DEMAND.test(file));
  return [
    ...withTotal(site, first, { name: `${name}, after brotli`, atMost: budgetKb }),
    ...withTotal(site, later, { name: 'On demand, after brotli' }),
  ];
}

/** Runs inside the page. Answers whether the night goes on, uncovered, and is heard. */
async function playsAndSounds(patienceMs: number): Promise<boolean> {
  const { game } = window;
  const { tick } = game.start({ seed: 1 });
  await game.redraw();
  for (const end = performance.now() + patienceMs; performance.now() < end;) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if ((await game.audio()).peak > 0 && game.state().tick !== tick)
      return !document.querySelector('[data-notice]');
  }
  return false;
}

export function measureDownload(site: string): Promise<Figure[]> {
  return inBrowser(site, async (page, open) => {
    await page.route(ON_DEMAND, () => undefined);
    await open();
    await page.keyboard.press('q'); // sound needs a gesture
    if (!(await page.evaluate(playsAndSounds, SILENT_TOO_LONG_MS))) {
      throw new Failure('The first night does not play with its sound on the first load alone.');
    }
    return downloadFigures(site, {
      name: 'First load',
      budgetKb: 450,
      page: 'index.html',
    });
  });
}
