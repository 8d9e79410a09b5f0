// Reloads at random moments, while writes fail at random. tests/kills.hpp does the same natively, by thousands.

import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import type { Player } from './players';
import { SubjectPage } from './subject-page';
import { AFTERGLASS, CANDLES, FIRELIGHT, type Subject } from './subjects';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const FAILING_SHARE = 0.25;
const MOST_SECONDS_OF_A_LIFE = 24;
/** Beyond the time between two saves, a game may lose what the first retries take. */
const RETRYING_SECONDS = 2;

/** A linear congruential generator, from 0 to under 1. It also runs inside the page. */
const seeded = (seed: number) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Runs before each page. `window.name` lasts through a reload, and holds the seed; without one nothing fails. */
function failWrites(generator: typeof seeded, share: number): void {
  if (!window.name) return;
  const random = generator(Number(window.name));
  const stores = [
    [Storage.prototype, 'setItem'],
    [IDBObjectStore.prototype, 'put'],
  ] as const;
  for (const [store, method] of stores) {
    const write = Reflect.get(store, method) as (...given: unknown[]) => unknown;
    Reflect.set(store, method, function (this: unknown, ...given: unknown[]) {
      if (random() < share) throw new DOMException('It failed on purpose.', 'QuotaExceededError');
      return write.apply(this, given);
    });
  }
}

interface Life {
  frames: number;
  /** If set, the life ends this many frames after a game does. */
  framesAfterEnd: number | undefined;
  games: number;
}

/** Runs inside the page. Answers where it stood after each frame: a tick and a hash, or '' with no game in progress. */
async function live(player: Player, life: Life) {
  const FRAMES_OF_A_TURN = 15;
  const { game } = window;
  const standing = (state = game.state()) => (player.idle(state) ? '' : `${state.tick} ${state.hash}`);
  const seen: [frame: number, standing: string][] = [[0, standing()]];
  let { frames, games } = life;
  let finished = 0;
  for (let frame = 0; frame < frames; frame += 1) {
    if (frame % FRAMES_OF_A_TURN === 0) {
      await game.stored(); // as it would be in real time
      if (standing() !== '') player.play(game.state(), frame / FRAMES_OF_A_TURN);
      else if (frame % 60 === 0) player.begin((games += 1));
      seen.push([frame, standing()]);
    }
    game.frames(1);
    seen.push([frame + 1, standing()]);
    if (seen.at(-1)?.[1] !== '' || seen.at(-2)?.[1] === '') continue;
    finished += 1;
    frames = Math.min(frames, frame + 1 + (life.framesAfterEnd ?? Infinity));
  }
  return { seen, frames, games, finished };
}

/** How many finished games the stored profile has counted. A fallen keep of Afterglass is its own record. */
async function tallied(game: SubjectPage): Promise<number | undefined> {
  if (game.subject === AFTERGLASS) return undefined;
  const text = (await game.stored())[game.subject.saveKey.replace(/\w+$/, 'profile')] ?? '{}';
  const { tally, tallies = {} } = JSON.parse(text) as {
    tally?: { nights: number };
    tallies?: Record<string, { played: number }>;
  };
  return tally?.nights ?? Object.values(tallies).reduce((sum, { played }) => sum + played, 0);
}

async function reloadAtRandom(page: Page, subject: Subject, reloads: number) {
  const random = seeded(reloads);
  const game = new SubjectPage(page, subject);
  const seedFailures = (seed: string) => page.evaluate((given) => void (window.name = given), seed);
  const lastSeen = new Map<string, number>();
  const toll = { worstLoss: 0, finished: 0 };
  let [clock, games] = [0, 1];
  await page.addInitScript(`(${String(failWrites)})(${String(seeded)}, ${FAILING_SHARE})`);
  await game.open();
  await (await page.evaluateHandle(subject.player)).evaluate((player) => player.begin(1));
  await seedFailures('1');
  await game.reload();

  for (let reload = 0; reload < reloads; reload += 1) {
    const life = await (
      await page.evaluateHandle(subject.player)
    ).evaluate(live, {
      frames: Math.ceil(random() * MOST_SECONDS_OF_A_LIFE * 60),
      framesAfterEnd: random() < 0.5 ? Math.floor(random() * 30) : undefined,
      games,
    });
    for (const [frame, standing] of life.seen) lastSeen.set(standing, clock + frame / 60);
    clock += life.frames / 60;
    games = life.games;
    toll.finished += life.finished;

    await seedFailures(String(Math.ceil(random() * 2 ** 31)));
    await (random() < 0.5 ? game.discard() : game.reload());
    const after = await (
      await page.evaluateHandle(subject.player)
    ).evaluate((player) => {
      const state = window.game.state();
      return player.idle(state) ? '' : `${state.tick} ${state.hash}`;
    });
    if (life.seen.at(-1)?.[1] === '') expect(after, `reload ${reload} keeps the game finished`).toBe('');
    expect(lastSeen.has(after), `reload ${reload} comes back to a state that was played`).toBe(true);
    toll.worstLoss = Math.max(toll.worstLoss, clock - (lastSeen.get(after) ?? 0));
  }

  await seedFailures('');
  await game.reload();
  expect((await tallied(game)) ?? toll.finished).toBe(toll.finished);
  expect(toll.worstLoss).toBeLessThanOrEqual(subject.savesEverySeconds + RETRYING_SECONDS);
  return toll;
}

test.use({ viewport: { width: 640, height: 360 } });

test('Candles: a few reloads at random, with writes failing, lose only seconds', async ({ page }) => {
  await reloadAtRandom(page, CANDLES, 3);
});

for (const [subject, reloads] of [
  [FIRELIGHT, 68],
  [CANDLES, 66],
  [AFTERGLASS, 66],
] as const) {
  test(`${subject.name}: ${reloads} reloads at random, with writes failing, lose only seconds and no score @long`, async ({
    page,
  }) => {
    test.setTimeout(reloads * 20_000);
    const { worstLoss, finished } = await reloadAtRandom(page, subject, reloads);
    console.log(`${subject.name}: at worst ${worstLoss.toFixed(2)} s lost; ${finished} games finished`);
    expect(finished).toBeGreaterThan(0);
  });
}
