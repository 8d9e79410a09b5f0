import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { refusal, report, sim, wordsOf } from './sim.js';

const SAMPLE = 'tests/data/firelight/replay-1.json';

test('measure accounts for every run, whatever the number of threads', () => {
  const measure = (threads: string) => report('firelight', 'measure', '--runs', '80', '--threads', threads);
  const alone = measure('1');
  expect({ ...measure('5'), seconds: 0 }).toEqual({ ...alone, seconds: 0 });

  const [reached = 0] = alone.dawns as number[];
  const died = Object.values(alone.deaths as Record<string, number>).reduce((sum, count) => sum + count, 0);
  expect(reached * 80 + died).toBeCloseTo(80);
  expect(alone.median_score).toBeGreaterThan(100);
});

test('measure prints a table for people', () => {
  expect(sim('firelight', 'measure', '--runs', '20').stdout).toMatch(/Reached dawn 1 +\d+\.\d%/);
});

test('a recording is the run that measure plays, and replays to the same end', () => {
  const sandbox = new Sandbox();
  const file = sandbox.write('a night.json', 'an older file');
  const options = ['--seed', '18446744073709551615', '--difficulty', 'hard'];
  const recorded = report('firelight', 'record', '--out', file, ...options);
  expect(recorded).toMatchObject({ game: 'firelight', drifts: [] });
  expect(recorded.ticks).toBe(report('firelight', 'measure', '--runs', '1', ...options).ticks);
  expect(report('replay', file)).toEqual(recorded);
  expect(readdirSync(sandbox.root)).toEqual(['a night.json']);
});

test('five nights under a challenge are recorded to their ending', () => {
  const file = new Sandbox().write('run.json', '');
  const options = ['--nights', '5', '--bot', 'best', '--challenges', 'noAxe'];
  const recorded = report('firelight', 'record', '--out', file, ...options);
  expect(recorded).toMatchObject({ outcome: 'dawn', night: 5, ending: expect.any(String) as string });
  expect(report('replay', file)).toEqual(recorded);
  expect(report('firelight', 'measure', '--runs', '1', '--challenges', 'noShed,noAxe')).toMatchObject({
    challenges: ['noAxe', 'noShed'],
  });
});

test('a replay that an editor has re-spelled still plays', () => {
  const entries = Object.entries(JSON.parse(readFileSync(SAMPLE, 'utf8')) as object).reverse();
  const text = '\uFEFF' + JSON.stringify(Object.fromEntries(entries), null, 2).replaceAll('\n', '\r\n');
  expect(report('replay', new Sandbox().write('edited.json', text))).toEqual(report('replay', SAMPLE));
});

test.each([
  ['', 'a command is missing'],
  ['firelight dance', '"dance" is not a command'],
  ['firelight measure --runs 0', '--runs is "0"'],
  ['firelight measure --seed -1', '--seed is "-1"'],
  ['firelight measure --threads many', '--threads is "many"'],
  ['firelight measure --bot nobody', 'nobody not in'],
  ['firelight measure --difficulty easy', 'easy not in'],
  ['firelight measure --nights 6', '--nights is "6"'],
  ['firelight measure --challenges noAxe,noHands', 'noHands not in'],
  ['firelight records --seed 2', '--seed must be 1'],
  ['firelight record', '--out is required'],
  ['firelight record --out no/such/folder.json', 'cannot write no/such/folder.json: No such file'],
  ['replay tests', 'cannot read tests: Is a directory'],
  ['replay package.json', 'it names no game'],
  ['replay tests/data/firelight/profile-1.json', 'its kind is "profile"'],
])('sim %s exits 2 with one line that names the cause', (line, cause) => {
  expect(refusal(...wordsOf(line))).toContain(cause);
});

test('a save is played as the replay that it holds', () => {
  const { status, stdout } = sim('replay', 'tests/data/firelight/save-1.json', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'unfinished', ticks: 4312, drifts: [] });
});
