// The page of replays, and the viewer.

import { readFileSync } from 'node:fs';
import type { Director } from '../director.ts';
import { chain, PAST_ANY_SCENE, press, type Scene, seek, wait } from './steps.ts';

interface Watched {
  t: number;
  length: number;
  screen: string;
  talk: string;
  chosen: string[];
  marks: { kind: string; t: number; words: string }[];
}

async function watched(game: Director): Promise<Watched> {
  return (await game.state()).replay as Watched;
}

const FIVE_NIGHTS = new URL('../../../tests/data/firelight/replay-2.json', import.meta.url);

/** A stored run, so many seconds after the last mark whose words hold these. */
const afterMark =
  (words: string, seconds: number): Scene =>
  async (game) => {
    await game.call('open', readFileSync(FIVE_NIGHTS, 'utf8'));
    const mark = (await watched(game)).marks.findLast((each) => each.words.includes(words));
    if (!mark) throw new Error(`No mark says "${words}".`);
    await game.call('seek', mark.t + seconds);
  };

/** Plays on until a choice is shown on this screen, or in this dialogue. */
const untilChoice =
  (where: string): Scene =>
  (game) =>
    game.page.evaluate((wanted) => {
      for (;;) {
        const now = window.game.advance(10).replay as Watched;
        if ([now.screen, now.talk].includes(wanted) && now.chosen.length > 0) return;
        if (now.t >= now.length) throw new Error(`The replay has no choice in "${wanted}".`);
      }
    }, where);

const neglect = chain(
  (game) => game.start({ seed: 7 }),
  (game) => game.untilNeglectKills(),
  seek(PAST_ANY_SCENE),
  wait(10),
);

export const REPLAYS: Record<string, Scene> = {
  'replays-page': chain(neglect, press('toTitle'), press('page-replays')),
  'replays-bad-file': async (game) => {
    await game.start({ seed: 7 });
    const file = { name: 'holiday.json', mimeType: 'application/json', buffer: Buffer.from('{"game":') };
    await game.page.locator('input[type=file]').setInputFiles(file);
    await game.page.waitForSelector('#complaint');
  },
  'viewer-record': chain((game) => game.call('watch', 'hard-noAxe'), seek(3)),
  'viewer-window': afterMark('window', 4),
  'viewer-knock': chain(afterMark('mimic', 4), untilChoice('knock')),
  'viewer-trader': chain(afterMark('it is the trader', 4), untilChoice('trader')),
  'viewer-blizzard': afterMark('Night 4', 60),
  'viewer-dawn': chain(afterMark('Night 4', -150), untilChoice('dawn')),
  'viewer-day': chain(afterMark('Night 4', -150), untilChoice('day')),
  'viewer-village': chain(afterMark('Night 1', 420), untilChoice('village')),
  'viewer-ending': afterMark('ending', 7),
  'viewer-end': afterMark('ending', PAST_ANY_SCENE),
  'viewer-death': chain(neglect, press('watch-run'), seek(1000)),
};
