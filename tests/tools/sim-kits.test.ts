import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';

const SIM = process.env.FIRELIGHT_SIM ?? 'build/native/sim';
const AMOUNTS = ['logs', 'raw', 'cured', 'blood', 'salt', 'fur', 'traps', 'score'] as const;

type Kit = Record<(typeof AMOUNTS)[number], number | null> & {
  difficulty: string;
  night: number;
  moment: string;
  runs: number;
  gear: string[];
};

function sim(line: string, ...more: string[]) {
  return spawnSync(SIM, ['firelight', ...line.split(' '), ...more], { encoding: 'utf8' });
}

function printed(line: string, ...more: string[]): string {
  const { status, stdout, stderr } = sim(line, ...more);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

function kits(options: string, ...more: string[]): Kit[] {
  return (JSON.parse(printed(`kits --json ${options}`, ...more)) as { kits: Kit[] }).kits;
}

test('B-KIT-1: kits counts the runs that reach each dawn, whatever the number of threads', () => {
  const options = '--bot reference --difficulty hard --runs 20';
  const found = kits(`${options} --threads 1`);
  expect(kits(`${options} --threads 3`)).toEqual(found);

  const { dawns } = JSON.parse(printed(`measure --json --nights 4 ${options}`)) as { dawns: number[] };
  const mornings = found.filter(({ moment }) => moment === 'morning');
  expect(mornings.map(({ night, runs, raw }) => [night, runs / 20, raw])).toEqual(
    dawns.map((share, index) => [index + 2, expect.closeTo(share) as number, 0]),
  );
});

test("B-KIT-1: one run's first kit has the score of its first dawn", () => {
  const options = '--bot best --difficulty normal --runs 1';
  const { median_score } = JSON.parse(printed(`measure --json ${options}`)) as { median_score: number };
  expect(kits(options)[0]).toMatchObject({ night: 2, moment: 'morning', runs: 1, score: median_score });
});

test('merged shards equal the unsplit job', () => {
  const sandbox = new Sandbox();
  const job = 'kits --bot reference --runs 5';
  const files = [1, 2].map((part) => sandbox.write(`${part}.json`, printed(`${job} --shard ${part}/2`)));
  const merged = spawnSync(SIM, ['merge', '--csv', ...files], { encoding: 'utf8' });
  expect(merged.stdout).toBe(printed(job, '--csv'));
});

test('a moment that no run reached has no figures', () => {
  expect(kits('--bot beginner --runs 2').at(-1)).toMatchObject({ night: 5, runs: 0, logs: null, gear: [] });
});

test('B-KIT-1: --write and --csv give a row for each of the 24 kits', () => {
  const file = new Sandbox().path('kits.inc');
  const found = kits('--runs 16 --write', file);
  expect(found).toHaveLength(24);
  expect(readFileSync(file, 'utf8').match(/^\{[\d, ]+/gm)).toEqual(
    found.map((kit) => `{${AMOUNTS.map((name) => kit[name]).join(', ')}, `),
  );
  expect(printed('kits --runs 2 --csv').trimEnd().split('\n')).toHaveLength(25);
});

test.each([
  ['--runs 0', '--runs is "0"'],
  ['--difficulty hard', '--write needs every difficulty'],
  ['--shard 1/2', '--write needs the whole job'],
  ['--bot beginner --runs 2', 'no run reached night'],
])('kits %s exits 2 with one line, and leaves the old table', (options, cause) => {
  const file = new Sandbox().write('kits.inc', 'the old table');
  const { status, stderr } = sim(`kits ${options} --write`, file);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
  expect(stderr.trimEnd()).not.toContain('\n');
  expect(readFileSync(file, 'utf8')).toBe('the old table');
});
