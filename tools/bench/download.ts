// What a browser fetches to play the first night with its sound, and what it fetches afterwards.

import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { Failure } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import type { Figure } from './figures.ts';

const ON_DEMAND = /-(annex|cues)-[\w-]+\.wasm$/;
const NAMES_OTHERS = /\.(html|js|css)$/;
/** What is fetched only once GameNet is chosen. tests/browser/gamenet-delivery.spec.ts shows that it is so. */
export const GAMENET_OWN = /^(models[/\\]|assets[/\\](gamenet-worker|candles-gamenet|ort-wasm)-)/;
const SILENT_TOO_LONG_MS = 30_000;

interface Load {
  name: string;
  budgetKb: number;
  /** Its file in the site. */
  page: string;
  /** What a shared file names, but this game never asks for. */
  unused?: RegExp;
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

/** A page, and every asset that it names, directly or through a script or a style sheet. */
function filesOf(site: string, page: string): string[] {
  const assets = globSync('assets/*', { cwd: site });
  const files = new Set([page]);
  for (const file of files) {
    if (!NAMES_OTHERS.test(file)) continue;
    const text = readFileSync(path.join(site, file), 'utf8');
    for (const asset of assets) if (text.includes(path.basename(asset))) files.add(asset);
  }
  return [...files];
}

/**
 * All of a page's files but GameNet's are in its first load, unless the game was shown to play without them.
 * That also counts what a browser fetches out of a test's sight, such as the worklet's script.
 */
export function downloadFigures(site: string, { name, budgetKb, page, unused, withheld }: Load): Figure[] {
  const files = filesOf(site, page).filter((file) => !unused?.test(file) && !GAMENET_OWN.test(file));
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
      page: 'index.html',
      withheld: ON_DEMAND,
    });
  });
}
