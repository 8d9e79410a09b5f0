// The balance tools: measure, report, runTwo, sweep, replay and stress.

import { expect, test } from 'vitest';
import { printed, refusal, report, wordsOf } from './sim.js';

type Counts = Record<string, number>;
type Interval = [number, number];

interface Tally {
  bot: string;
  runs: number;
  dawns: number[];
  dawn_intervals: Interval[];
  finished: number;
  min_score: number;
  median_score: number;
  max_score: number;
  deaths: Counts;
  deaths_by_night: Counts[];
  deaths_by_hour: Counts[][];
  night_1: Record<'visitor' | 'no_visitor', { runs: number; survived: number }>;
  stalled: number;
  ticks: number;
}

interface Story {
  nights: number;
  score: number;
  cause: string | null;
  ticks: number;
  story: { visitors: string[]; dusk: Counts; dawn: Counts | null }[];
}

const firelight = (line: string) => report('firelight', ...wordsOf(line));
const tally = (line: string) => firelight(line) as unknown as Tally;
const results = (line: string) => firelight(line).results as (Tally & Record<string, unknown>)[];
const total = (counts: Counts) => Object.values(counts).reduce((sum, count) => sum + count, 0);

test('measure keeps the keys and defaults that it has always had', () => {
  expect(firelight('measure')).toMatchObject({
    game: 'firelight',
    bot: 'strong',
    difficulty: 'normal',
    challenges: [],
    seed: '1',
    runs: 1000,
    dawns: [expect.any(Number)],
    median_score: expect.any(Number) as number,
    deaths: expect.any(Object) as object,
    ticks: expect.any(Number) as number,
    seconds: expect.any(Number) as number,
  });
});

test('measure is the sum of the runs that replay tells one by one', () => {
  const terms = '--bot reference --difficulty hard --nights 5';
  const runs = Array.from(
    { length: 20 },
    (_, run) => firelight(`replay ${terms} --seed ${String(40 + run)}`) as unknown as Story,
  );
  const found = tally(`measure ${terms} --seed 40 --runs 20`);
  const nights = [1, 2, 3, 4, 5];
  expect(found.dawns).toEqual(nights.map((night) => runs.filter((run) => run.nights >= night).length / 20));
  expect(found.ticks).toBe(runs.reduce((sum, run) => sum + run.ticks, 0));

  const scores = runs.flatMap((run) => (run.cause ? [] : [run.score])).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  expect(found).toMatchObject({
    finished: scores.length,
    min_score: scores[0],
    median_score: middle.reduce((sum, score) => sum + score) / middle.length,
    max_score: scores.at(-1),
  });

  const deaths = nights.map((): Counts => ({}));
  for (const { cause, nights: survived } of runs) {
    const night = deaths[survived];
    if (cause && night) night[cause] = (night[cause] ?? 0) + 1;
  }
  expect(found.deaths_by_night).toEqual(deaths);
  expect(found.deaths_by_hour.map((hours) => hours.reduce((sum, hour) => sum + total(hour), 0))).toEqual(
    deaths.map(total),
  );

  const visited = runs.filter((run) => run.story[0]?.visitors.some((who) => /woodcutter|trader/.test(who)));
  expect(found.night_1.visitor).toMatchObject({
    runs: visited.length,
    survived: visited.filter((run) => run.nights > 0).length,
  });
  expect(found.night_1.no_visitor.runs).toBe(20 - visited.length);
});

test('replay gives the holdings at each dusk and dawn', () => {
  const { story, nights } = firelight('replay --bot best --seed 2') as unknown as Story;
  expect([nights, story.length]).toEqual([5, 5]);
  expect(story[0]?.dusk).toMatchObject({ traps: 0, blood: 0, shed: 0, gear: [] });
  expect(story[3]?.dusk.shed).toBeGreaterThan(0);
  expect(story[0]?.dawn?.traps).toBeGreaterThan(0);
});

test("a share's interval is Wilson's", () => {
  const { dawns, dawn_intervals } = tally('measure --bot learner --runs 200');
  for (const bound of dawn_intervals[0] ?? [NaN]) {
    const distance = Math.abs((dawns[0] ?? NaN) - bound) / Math.sqrt((bound * (1 - bound)) / 200);
    expect(distance).toBeCloseTo(1.95996, 4);
  }
});

test('report plays night 1 in the five fixed styles, as measure would', () => {
  const styles = results('report --runs 40');
  expect(styles.map(({ bot }) => bot)).toEqual(['beginner', 'learner', 'strong', 'skilled', 'hoarder']);
  for (const { bot, dawns, deaths } of styles)
    expect(tally(`measure --runs 40 --bot ${bot}`)).toMatchObject({ dawns, deaths });
  expect(printed('firelight', 'report', '--runs', '40')).toMatch(/beginner .* \d+:\d\d [ap]m .* hunter \d/);
});

test('runTwo counts night 2 among the runs that reached it', () => {
  const [first = 0, second = 0] = tally('measure --nights 2 --runs 50').dawns;
  expect(second).toBeLessThan(first);
  expect(firelight('runTwo --runs 50')).toMatchObject({
    reached: Math.round(first * 50),
    survived: Math.round(second * 50),
    survival: expect.closeTo(second / first, 9) as number,
  });
});

test('sweep tries each variant on the same seeds, and leaves none behind for the next', () => {
  const [baseline, hungry, same] = results('sweep --nights 2 --runs 40 --set hunger=3,1');
  const { dawns, ticks } = tally('measure --bot reference --nights 2 --runs 40');
  expect(baseline).toMatchObject({ variant: 'baseline', dawns, ticks });
  expect(same).toMatchObject({ variant: 'hunger=1', dawns, ticks, dawn_changes: [0, 0], score_change: 0 });
  expect(hungry?.deaths.starve).toBeGreaterThan(10);
  expect((hungry?.dawn_change_intervals as Interval[])[1]?.[1]).toBeLessThan(0);
});

test('sweep crosses the values of one --set, and takes any name that figures lists', () => {
  const variants = results('sweep --nights 1 --runs 1 --set hunger=1,2,grinTime=4,5 --set fire.burn.base=10');
  expect(variants.map(({ variant }) => variant)).toEqual([
    'baseline',
    'hunger=1,grin_time=4',
    'hunger=1,grin_time=5',
    'hunger=2,grin_time=4',
    'hunger=2,grin_time=5',
    'fire.burn.base=10',
  ]);
  const figures = firelight('figures').figures as { name: string; value: number }[];
  const usual = figures.map(({ name, value }) => `${name}=${String(value)}`).join();
  const [baseline, same] = results(`sweep --runs 3 --set ${usual}`);
  expect(same?.ticks).toBe(baseline?.ticks);
});

test('a variant that leaves no log for the first flame stalls, and counts as lost', () => {
  expect(results('sweep --nights 1 --runs 2 --set start_wood=0')[1]).toMatchObject({
    stalled: 2,
    dawns: [0],
  });
});

test('B-TOOL-3: stress plays every night on every difficulty, and finds no fault', () => {
  const found = firelight('stress --runs 45');
  expect(found).toMatchObject({ runs: 45, faulty: 0, faults: [] });
  const played = Object.values(found.nights_played as Record<string, number[]>).flat();
  expect(played).toHaveLength(15);
  expect(Math.min(...played)).toBeGreaterThanOrEqual(3);
  expect(total(found.commands as Counts)).toBeGreaterThan(1000);
  expect(found.refused).toBeGreaterThan(100);
});

test.each([
  ['measure --bot strong,nobody', 'nobody not in'],
  ['measure --runs 1 --runs 2', '--runs'],
  ['measure --json --csv', 'choose one'],
  ['report --nights 2', '--nights'],
  ['replay --shard 1/2', '--shard'],
  ['stress --runs 1e3', '--runs is "1e3"'],
  ['sweep', '--set is required'],
  ['sweep --set 1.2', 'must begin with NAME='],
  ['sweep --set thirst=2', '"thirst" is not a figure'],
  ['sweep --set hunger=nan', 'hunger is "nan", but must be a number from'],
  ['sweep --set hunger=-1', 'hunger is "-1"'],
  ['sweep --set hunger=1,', 'hunger is ""'],
  ['sweep --set hunger=1,hunger=2', 'set twice'],
  ['sweep --set difficulties.hard.hunger=2', 'no effect with --difficulty normal'],
])('sim firelight %s exits 2 with one line that names the cause', (line, cause) => {
  expect(refusal('firelight', ...wordsOf(line))).toContain(cause);
});
