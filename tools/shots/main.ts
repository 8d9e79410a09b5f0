// Takes a screenshot of every scene into shots/.

import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../../playwright.config.ts';
import { AfterglassPage } from '../../tests/browser/afterglass-page.ts';
import { CandlesPage } from '../../tests/browser/candles-page.ts';
import type { GamePage } from '../../tests/browser/game-page.ts';
import { serve } from '../scripts/server.ts';
import { Director } from './director.ts';
import { SCENES } from './scenes.ts';
import { AFTERGLASS_SCENES } from './scenes/afterglass.ts';
import { CANDLES_SCENES } from './scenes/candles.ts';

const USAGE = `Usage: npm run shots -- [NAME...] [--size WIDTHxHEIGHT]... [--out FOLDER] [--list]

Takes the scenes whose names hold any NAME, or all of them, at 1280x720 and on a phone unless sizes are given.
The phone is 568x320, or 390x844 for Afterglass. A size under 500 pixels high or wide is a touch screen.`;

const ROOT = resolve(import.meta.dirname, '../..');
const LANDSCAPE_SIZES = ['1280x720', '568x320'];
const UPRIGHT_SIZES = ['1280x720', '390x844'];
const BROADEST_PHONE = 500;
/** The canvas is drawn only when a shot asks for it. */
const QUERY = '?test&redraw=3600000';

interface Size {
  width: number;
  height: number;
}

function sizeOf(text: string): Size {
  const match = /^([1-9]\d{2,3})x([1-9]\d{2,3})$/.exec(text);
  if (!match) throw new Error(`"${text}" is not a size such as 812x375.`);
  return { width: Number(match[1]), height: Number(match[2]) };
}

function scenesNamed(names: string[]): string[] {
  const all = Object.keys({ ...SCENES, ...CANDLES_SCENES, ...AFTERGLASS_SCENES });
  const unknown = names.find((name) => !all.some((scene) => scene.includes(name)));
  if (unknown !== undefined) throw new Error(`No scene's name holds "${unknown}". --list shows them.`);
  return all.filter((scene) => names.length === 0 || names.some((name) => scene.includes(name)));
}

interface Shoot {
  browser: Browser;
  url: string;
  size: Size;
  names: string[];
  folder: string;
}

/** Takes those of the named scenes that are this game's. A scene that answers with a picture is that picture. */
async function shoot<Game extends GamePage>(
  { browser, url, size, names, folder }: Shoot,
  Driver: new (page: Page) => Game,
  all: Record<string, (game: Game) => Promise<unknown>>,
) {
  const scenes = Object.entries(all).filter(([name]) => names.includes(name));
  if (scenes.length === 0) return;
  const phone = Math.min(size.width, size.height) < BROADEST_PHONE;
  const context = await browser.newContext({
    baseURL: url,
    viewport: size,
    hasTouch: phone,
    isMobile: phone,
    serviceWorkers: 'block',
  });
  const game = new Driver(await context.newPage());
  await game.open(QUERY);
  await game.hold();
  for (const [name, scene] of scenes) {
    const picture = await scene(game);
    await game.redraw();
    const path = resolve(folder, `${name}-${size.width}x${size.height}.png`);
    if (Buffer.isBuffer(picture)) await writeFile(path, picture);
    else await game.page.screenshot({ path, animations: 'disabled' });
    console.log(path);
  }
  await context.close();
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', multiple: true },
      out: { type: 'string', default: resolve(ROOT, 'shots') },
      list: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const names = scenesNamed(positionals);
  const landscape = (values.size ?? LANDSCAPE_SIZES).map(sizeOf);
  const upright = (values.size ?? UPRIGHT_SIZES).map(sizeOf);
  if (values.help || values.list) {
    console.log(values.help ? USAGE : names.join('\n'));
    return;
  }

  await mkdir(values.out, { recursive: true });
  const site = await serve(resolve(ROOT, 'dist'));
  const browser = await chromium.launch(CHROMIUM);
  try {
    const wanted = { browser, url: site.url, names, folder: values.out };
    for (const size of landscape) {
      await shoot({ ...wanted, size }, Director, SCENES);
      await shoot({ ...wanted, size }, CandlesPage, CANDLES_SCENES);
    }
    for (const size of upright) await shoot({ ...wanted, size }, AfterglassPage, AFTERGLASS_SCENES);
  } finally {
    await browser.close();
    await site.close();
  }
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
