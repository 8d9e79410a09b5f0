import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { printed, refusal, report, wordsOf } from './sim.js';

interface Result {
  label: string;
  finished: number[];
  finished_if_reached: (number | null)[];
  finished_changes?: number[];
  falls: number[][];
  a_season: { fires: number };
}

const afterglass = (line: string) => report('afterglass', ...wordsOf(line));
const resultsOf = (line: string) => afterglass(line).results as Result[];
const untimed = (found: object) => ({ ...found, seconds: 0 });

test('measure accounts for every keep, on any number of threads', () => {
  const line = 'measure --plan mourner --seasons 3 --runs 8 --rules hardness=1.6';
  const alone = afterglass(`${line} --threads 1`);
  expect(untimed(afterglass(`${line} --threads 5`))).toEqual(untimed(alone));
  expect(alone).toMatchObject({ game: 'afterglass', plan: 'mourner', runs: 8, rules: 'hardness=1.6' });
  expect(Math.min(alone.ticks as number, alone.seconds as number)).toBeGreaterThan(0);

  const { finished, falls } = alone as unknown as Result;
  let standing = 8;
  const left = falls.map((nights) => (standing -= nights.reduce((sum, lost) => sum + lost)) / 8);
  expect(finished).toEqual(left);
  expect(finished).toHaveLength(3);
  expect(standing).toBeLessThan(8);
});

test('several plans are compared with the first', () => {
  const [idle, doubled] = resultsOf('measure --plan idle,doubled --seasons 2 --runs 3');
  expect(idle).toMatchObject({ label: 'idle', finished: [0, 0], finished_if_reached: [0, null] });
  expect(idle?.falls[0]).toEqual([3, 0, 0, 0, 0, 0, 0]);
  expect(doubled?.finished[0]).toBeGreaterThan(0);
  expect(doubled?.finished_changes).toEqual(doubled?.finished);
});

test('sweep lays each trial over the shared rules, and plays it as measure would', () => {
  const terms = '--seasons 1 --runs 3 --seed 5';
  const results = resultsOf(`sweep ${terms} --rules startFloors=4 --set fire=true,false --try blind`);
  expect(results.map(({ label }) => label)).toEqual(['baseline', 'blind', 'fire=true', 'fire=false']);
  const [, blind, same, fireless] = results;
  expect(same?.finished_changes).toEqual([0]);
  expect(fireless?.a_season.fires).toBe(0);
  expect(afterglass(`measure ${terms} --rules start_floors=4 fire=false`).a_season).toEqual(
    fireless?.a_season,
  );
  expect(afterglass(`measure ${terms} --rules start_floors=4 --variants blind`).a_season).toEqual(
    blind?.a_season,
  );
});

test('people get tables, and CSV has a row for each season', () => {
  const words = wordsOf('afterglass measure --plan idle --seasons 2 --runs 2');
  expect(printed(...words)).toMatch(/^The idle plan: 2 keeps from seed 1\n[^]*idle +2 0 0 0 0 0 0/);
  const lines = printed(...words, '--csv')
    .trimEnd()
    .split(/\r?\n/);
  expect(lines[0]).toMatch(/^plan,season,runs,finished,finished_low,finished_high,/);
  expect(lines.slice(1).map((line) => line.split(',', 4).join())).toEqual(['idle,1,2,0', 'idle,2,2,0']);
});

test.each(['measure --plan balanced,idle', 'sweep --set cracks_max=1'])('shards of %s merge', (command) => {
  const line = `${command} --seasons 1 --runs 3`;
  const sandbox = new Sandbox();
  const shard = (part: string, ...more: string[]) =>
    sandbox.write(part + more.join(), printed('afterglass', ...wordsOf(line), '--shard', part, ...more));
  expect(untimed(report('merge', shard('2/2'), shard('1/2')))).toEqual(untimed(afterglass(line)));
  expect(refusal('merge', shard('1/2'), shard('2/2', '--rules', 'fire=false'))).toContain('fire=false');
});

test('figures lists what can be set', () => {
  expect(afterglass('figures').figures).toContainEqual({
    name: 'start_floors',
    value: 1,
    least: 1,
    most: 4,
    whole: true,
  });
});

test('A-TEST-2: record writes the first keep that measure plays, and replay agrees', () => {
  const sandbox = new Sandbox();
  const terms = '--plan mourner --seasons 1 --seed 5 --rules day_secs=30,fire=false';
  const measured = afterglass(`measure ${terms} --runs 1`);
  for (const kind of ['', ' --save']) {
    const file = sandbox.write('keep.json', '');
    const recorded = afterglass(`record ${terms}${kind} --out ${file}`);
    expect(recorded).toMatchObject({ game: 'afterglass', ticks: measured.ticks, divergences: [] });
    expect(untimed(report('replay', file))).toEqual(untimed(recorded));
  }
});

test("A-CLK-3: replay plays the stored year to its hash, and names a damaged file's fault", () => {
  const year = 'tests/data/afterglass/replay-1-year.json';
  expect(report('replay', year)).toMatchObject({
    outcome: 'standing',
    score: 28,
    ticks: 52_050,
    hash: 'a4cc906133820a75',
    divergences: [],
  });
  const text = readFileSync(year, 'utf8').replace('"sample"', '"simple"');
  const damaged = new Sandbox().write('damaged.json', text);
  expect(refusal('replay', damaged)).toContain('its checksum does not match');
});

test.each([
  ['record', '--out is required'],
  ['measure --plan lazy', '--plan: lazy not in'],
  ['measure --variants blind,deaf', '--variants: deaf not in'],
  ['measure --seasons 0', '--seasons is "0", but must be a whole number from 1 to 40'],
  ['measure --runs many', '--runs is "many"'],
  ['measure --rules ghosts=1', 'sim afterglass figures names them'],
  ['measure --rules start_floors=5', 'must be a whole number from 1 to 4'],
  ['measure --rules hardness=1,2', 'one value for each name'],
  ['measure --rules fire=true fire=false', 'fire is set twice'],
  ['sweep', '--set or --try is required'],
  ['sweep --set fire=maybe', 'must be true or false'],
  ['sweep --set tide.during.low=0.9', 'low is above high'],
  ['sweep --variants blind --try blind', 'among --variants already'],
])('%s is refused', (line, cause) => {
  expect(refusal('afterglass', ...wordsOf(line))).toContain(cause);
});
