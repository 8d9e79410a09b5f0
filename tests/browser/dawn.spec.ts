import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from './fixture';
import { playMoves } from './moves';

const SIM = process.env.FIRELIGHT_SIM ?? 'build/native/sim';

interface Verdict {
  outcome: string;
  score: number;
  hash: string;
}

/** A run played natively: one night by the strong bot, and more by the reference bot. */
function recordNight(seed: number, difficulty = 'normal', nights = 1): { replay: string; verdict: Verdict } {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath(`night-${seed}.json`);
  execFileSync(SIM, [
    'firelight',
    'record',
    '--bot',
    nights === 1 ? 'strong' : 'reference',
    '--difficulty',
    difficulty,
    '--nights',
    String(nights),
    '--seed',
    String(seed),
    '--out',
    file,
  ]);
  const verdict = JSON.parse(execFileSync(SIM, ['replay', file, '--json'], { encoding: 'utf8' })) as Verdict;
  return { replay: readFileSync(file, 'utf8'), verdict };
}

/** The first of the bot's first nights that ends in a dawn. */
function recordDawn(): ReturnType<typeof recordNight> {
  for (let seed = 1; seed <= 20; seed += 1) {
    const night = recordNight(seed);
    if (night.verdict.outcome === 'dawn') return night;
  }
  throw new Error('The bot survived none of 20 nights.');
}

test('a replay gives the same hash in the page as natively @engines', async ({ game }) => {
  await game.open();
  for (const seed of [1, 2, 3]) {
    const { replay, verdict } = recordNight(seed);
    expect(await game.verify(replay)).toEqual(verdict);
  }
});

test('so does a whole run of five nights @engines', async ({ game }) => {
  await game.open();
  const outcomes: string[] = [];
  for (const seed of [1, 2, 3, 4]) {
    const { replay, verdict } = recordNight(seed, 'normal', 5);
    expect(await game.verify(replay)).toEqual(verdict);
    outcomes.push(verdict.outcome);
  }
  expect(outcomes).toContain('dawn');
});

test('so do three hundred more, on every difficulty @long', async ({ game }) => {
  await game.open();
  const outcomes = new Set<string>();
  for (const difficulty of ['normal', 'hard', 'insane']) {
    for (let seed = 100; seed < 200; seed += 1) {
      const { replay, verdict } = recordNight(seed, difficulty, 5);
      expect(await game.verify(replay)).toEqual(verdict);
      outcomes.add(verdict.outcome);
    }
  }
  expect(outcomes.size).toBeGreaterThan(3);
});

test('P-BOARD-1: a dawn is banked after a reload, signed, and on the board @both @engines', async ({
  page,
  game,
}) => {
  const { replay, verdict } = recordDawn();
  await game.open();
  await game.hold();
  await playMoves(page, replay);
  expect(await game.state()).toMatchObject({ screen: 'dawn', hash: verdict.hash });

  await game.reload();
  await expect(page.locator('#total')).toContainText(String(verdict.score));
  await page.locator('#endRun').click();
  await expect(page.locator('#initials')).toBeVisible();
  await expect(page.locator('.settling')).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Your initials' }).pressSequentially('a<d9');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Title' }).click();

  await game.reload();
  await page.getByRole('button', { name: 'Best nights' }).click();
  await expect(page.getByRole('row')).toHaveText([`1AD9${verdict.score}`]);
  await expect(page.locator('#tally')).toHaveText('In all your runs: 1 night, 1 dawn.');
});

test('F-DAY-1: or it leads on to the day and the second night, through a reload @engines', async ({
  page,
  game,
}) => {
  await game.open();
  await game.hold();
  await playMoves(page, recordDawn().replay);
  await game.hold(false);
  await page.locator('#goOn').click();
  await page.locator('#sleep').click();

  await game.reload();
  expect(await game.state()).toMatchObject({ screen: 'day', night: 2, hoursLeft: 10, paused: true });
  await page.keyboard.press('Escape');
  await page.locator('#beginNight').click();
  expect(await game.state()).toMatchObject({ screen: 'night', night: 2, daysAwake: 0, counts: true });
});
