import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { printed, refusal, report, wordsOf } from './sim.js';

interface Side {
  caught: number;
  won: number;
  timed_out: number;
  time_in_walls: number;
  mean_seconds_to_catch: number | null;
  steps: number;
  modes: Record<string, number>;
  refusals?: Record<string, number>;
}

interface Hunt {
  model: Side;
  rules: Side;
  classic: Side;
  targets: Record<string, string>;
  passes: boolean;
}

interface Agreement {
  both: number;
  extra: number;
  missed: number;
  precision: number | null;
  recall: number | null;
}

interface Slips {
  steps: number;
  errors: Record<string, { steps: number; p50: number | null; most: number | null }>;
  events: Record<string, Agreement>;
  flags: Record<string, Agreement>;
  flag_changes: Record<string, Agreement>;
  worst: Record<string, { game: number; error: number; place: number[]; model: number[] }[]>;
}

const candles = (line: string) => ({ ...report('candles', ...wordsOf(line)), seconds: 0 });
const hunt = (line: string) => candles(`hunt ${line}`) as unknown as Hunt;
const slips = (line: string) => candles(`slips ${line}`) as unknown as Slips;
const sum = (numbers: Record<string, number>) => Object.values(numbers).reduce((a, b) => a + b);

test('G-HUNT-1: the rules, as the model, play the same games and meet every target', () => {
  const { model, rules, classic, targets, passes } = hunt('--model rules --runs 30');
  expect(model).toMatchObject(rules);
  expect(classic).not.toEqual(rules);
  for (const side of [rules, classic]) {
    expect(side.caught + side.won + side.timed_out).toBeCloseTo(1);
    expect(side.caught).toBeGreaterThan(0.7);
    expect(side.time_in_walls).toBe(0);
    expect(sum(side.modes)).toBeCloseTo(1);
  }
  expect(new Set(Object.values(targets))).toEqual(new Set(['met']));
  expect(passes).toBe(true);
});

test('G-HUNT-3: a still world times out, and is told which targets it missed', () => {
  const { model, targets, passes } = hunt('--model still --runs 3');
  expect(model).toMatchObject({ caught: 0, timed_out: 1, steps: 3600, mean_seconds_to_catch: null });
  expect(targets).toMatchObject({
    caught_points: 'missed',
    mean_seconds_to_catch: 'missed',
    false_wins: 'met',
  });
  expect(passes).toBe(false);
  const text = printed('candles', ...wordsOf('hunt --model still --runs 3'));
  expect(text).toMatch(/Kid's speed within 10% +MISSED +0\.00 against/);
  expect(text).toContain('The targets are meant for 200 games or more.');
});

test('G-HUNT-2: the figures follow from the seed, the house and the persona, and not from the threads', () => {
  const line = '--model rules --runs 12';
  const alone = hunt(`${line} --threads 1`);
  expect(hunt(`${line} --threads 5`)).toEqual(alone);
  for (const other of ['--seed 2', '--house random:exam-1', '--persona hound'])
    expect(hunt(`${line} ${other}`).rules.steps).not.toBe(alone.rules.steps);
});

test('the rules never slip, over the very steps of the hunt', () => {
  const found = slips('--model rules --runs 10');
  expect(found.steps).toBe(hunt('--model rules --runs 10').model.steps);
  expect(found.errors.kidPosition?.steps).toBeGreaterThan(found.steps - 11);
  for (const { most } of Object.values(found.errors)) expect(most ?? 0).toBe(0);
  for (const group of [found.events, found.flags, found.flag_changes])
    for (const agreement of Object.values(group)) expect(agreement).toMatchObject({ extra: 0, missed: 0 });
  expect(found.events.kidStep).toMatchObject({ precision: 1, recall: 1 });
  expect(Object.values(found.worst).flat()).toEqual([]);
});

test('a still world slips, and its worst steps are the same on any number of threads', () => {
  const line = '--model still --runs 6 --worst 4';
  const alone = slips(`${line} --threads 1`);
  expect(slips(`${line} --threads 5`)).toEqual(alone);
  expect(alone.flag_changes.running).toMatchObject({ both: 0, precision: null, recall: 0 });

  const worst = alone.worst.kidPosition ?? [];
  expect(new Set(worst.map(({ game }) => game)).size).toBe(4);
  expect(worst[0]?.error).toBeCloseTo(alone.errors.kidPosition?.most ?? 0, 3);
  for (const step of worst) expect(step.model).toEqual(step.place);
});

test.each(['hunt', 'slips'])('%s names what is wrong with its options', (command) => {
  const refused = (...words: string[]) => refusal('candles', command, ...words);
  expect(refused('--runs', '0')).toContain('--runs');
  expect(refused('--model', '')).toContain('--model is empty');
  expect(refused('--model', 'nobody')).toContain('web/models/nobody.json');
  expect(refused('--persona', 'kitten')).toContain('kitten');
  expect(refused('--model', 'rules', '--house', new Sandbox().path('no.house'))).toContain('no.house');
});
