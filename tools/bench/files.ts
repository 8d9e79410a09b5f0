// How long the worst files hold up each game's page, whether they are refused or opened.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { AfterglassPage } from '../../tests/browser/afterglass-page.ts';
import { HELD_QUERY } from '../../tests/browser/held-page.ts';
import { edited, mailed, sample } from '../../tests/browser/stored-files.ts';
import { Failure, note, projectRoot } from '../setup/process.js';
import { inBrowser } from './browser.ts';
import type { Figure } from './figures.ts';

const MOST_BYTES = 2 ** 21;
const MOST_VALUES = 149_000;
const SLOWEST_REFUSAL_MS = 1000;

interface Trial {
  name: string;
  text: string;
  /** What the page then says. */
  says: RegExp;
  opens?: boolean;
}

const envelope = (game: string, padding: string) =>
  `{"checksum":"0","format":1,"game":"${game}","kind":"replay","padding":${padding}}`;

/** Each is as large as a reader takes, and is found out only by its checksum, once every mending has been tried. */
function damagedFiles(game: string): Trial[] {
  const fillings = {
    keys: `{${Array.from({ length: MOST_VALUES }, (_, index) => `"k${index}":0`).join()}}`,
    fractions: `[${Array.from({ length: 80_000 }, (_, index) => 1e-300 / (index + 7)).join()}]`,
    words: `"${'a '.repeat(900_000)}"`,
  };
  return Object.entries(fillings).flatMap(([filling, padding]) => {
    const text = envelope(game, padding);
    // A plain reading of the second gets to its very end before it fails.
    const spellings = { '': text, ', with a late no-break space': `${text}\u00a0` };
    return Object.entries(spellings).map(([spelling, spelled]) => ({
      name: `2 MB of ${filling}${spelling}`,
      text: spelled,
      says: /checksum does not match/,
    }));
  });
}

function firelightTrials(): Trial[] {
  const run = sample('firelight/replay-2.json');
  const { commands, verdict } = JSON.parse(run) as { commands: unknown[]; verdict: { ticks: number } };
  const last = { tick: verdict.ticks, command: 'stoke' };
  return [
    ...damagedFiles('firelight'),
    {
      name: 'five nights, and then a wrong command',
      text: edited(run, { commands: [...commands, last] }),
      says: /refuse/,
    },
    { name: 'five nights, from the mail', text: mailed(run), says: /Night 1/, opens: true },
  ];
}

function candlesTrials(): Trial[] {
  // The monster hunts as ever, but cannot catch.
  const endless = edited(sample('candles/nightmare-won.json'), {
    'tuning.catching.arm': 0,
    'tuning.catching.touch': 0,
    'tuning.hand.radius': 0,
    bot: null,
    inputs: '',
    'verdict.ticks': 40 * 60 * 60,
  });
  return [{ name: 'forty minutes of the nightmare', text: endless, says: /40:00/, opens: true }];
}

async function afterglassTrials(page: Page): Promise<Trial[]> {
  const game = new AfterglassPage(page);
  const trials = [{ name: 'a year', text: sample('afterglass/replay-1-year.json') }];
  await game.flown({ season: 13 }, { hardness: 1, cracks_max: 100 });
  trials.push({ name: 'three years', text: String((await game.call('replay')).text) });
  return trials.map((trial) => ({ ...trial, says: new RegExp(trial.name), opens: true }));
}

const GAMES = [
  { game: 'Firelight', folder: '', trials: firelightTrials },
  { game: 'Candles', folder: 'candles/', trials: candlesTrials },
  { game: 'Afterglass', folder: 'afterglass/', trials: afterglassTrials },
];

/** By the thread's own clock, so a busy machine does not count. */
async function millisecondsFor(page: Page, { name, text, says }: Trial, folder: string): Promise<number> {
  if (Buffer.byteLength(text) > MOST_BYTES)
    throw new Failure(`The file of ${name} is too large to be tried.`);
  const file = path.join(folder, `${name}.json`);
  writeFileSync(file, text);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const threadSeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === 'ThreadTime')
      ?.value ?? NaN;
  const began = await threadSeconds();
  await page.locator('body > input[type=file]').setInputFiles(file);
  await page.getByText(says).first().waitFor({ state: 'attached', timeout: 120_000 });
  const spent = (await threadSeconds()) - began;
  await devtools.detach();
  return 1000 * spent;
}

export function measureFiles(site: string): Promise<Figure[]> {
  const scratch = path.join(projectRoot, 'build', 'worst-files');
  mkdirSync(scratch, { recursive: true });
  return inBrowser(site, async (page, open) => {
    const figures: Figure[] = [];
    for (const { game, folder, trials } of GAMES) {
      await open(folder, HELD_QUERY);
      for (const trial of await trials(page)) {
        // Afresh, as the browser has then optimised nothing yet.
        await open(folder, HELD_QUERY);
        await page.evaluate(() => window.game.hold(true));
        const value = await millisecondsFor(page, trial, scratch);
        note(`${game}: ${trial.name}, ${value.toFixed(0)} ms`);
        const name = `${game} ${trial.opens ? 'opens' : 'refuses'} ${trial.name}`;
        figures.push({ name, value, unit: 'ms', ...(trial.opens ? {} : { atMost: SLOWEST_REFUSAL_MS }) });
      }
    }
    return figures;
  });
}
