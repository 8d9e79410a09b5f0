// What a browser fetches to play the first night with its sound, and what it fetches afterwards.

import { globSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { NOTICES_FILE } from '../scripts/notices.ts';
import { Failure } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import type { Figure } from './figures.ts';

const ON_DEMAND = /-(annex|cues)-[\w-]+\.wasm$/;
const OTHER_GAMES = /^(assets[/\\])?(candles|afterglass|held-keys)/;
/** What is fetched only once GameNet is chosen. tests/browser/gamenet-delivery.spec.ts shows that it is so. */
export const GAMENET_OWN = /^(models[/\\]|assets[/\\](gamenet-worker|candles-gamenet|ort-wasm)-)/;
const SILENT_TOO_LONG_MS = 30_000;

interface Load {
  name: string;
  budgetKb: number;
  /** The files of the site's other games. */
  foreign: RegExp;
  withheld?: RegExp;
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
 * Every file but the licences, GameNet's and the other games' is in the first load, unless the game was shown
 * to play without it. That also counts what a browser fetches out of a test's sight, such as the worklet's script.
 */
export function downloadFigures(site: string, { name, budgetKb, foreign, withheld }: Load): Figure[] {
  const files = globSync('**/*', { cwd: site }).filter(
    (file) =>
      file !== NOTICES_FILE &&
      !foreign.test(file) &&
      !GAMENET_OWN.test(file) &&
      statSync(path.join(site, file)).isFile(),
  );
  const first = files.filter((file) => !withheld?.test(file));
  const later = files.filter((file) => withheld?.test(file));
  return [
    ...withTotal(site, first, { name: `${name}, after brotli`, atMost: budgetKb }),
    ...(withheld ? withTotal(site, later, { name: 'On demand, after brotli' }) : []),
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
    await page.route(ON_DEMAND, () => undefined); // never answered
    await open();
    await page.keyboard.press('q'); // sound needs a gesture
    if (!(await page.evaluate(playsAndSounds, SILENT_TOO_LONG_MS))) {
      throw new Failure('The first night does not play with its sound on the first load alone.');
    }
    return downloadFigures(site, {
      name: 'First load',
      budgetKb: 450,
      foreign: OTHER_GAMES,
      withheld: ON_DEMAND,
    });
  });
}
