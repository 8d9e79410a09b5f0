import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { printed, refusal, report, wordsOf } from './sim.js';

interface Marks {
  moments: number;
  passed: number;
  runs: number;
  runs_share: number;
}

interface Exam extends Marks {
  categories: Record<string, Marks>;
  left_out: string[];
  refusals: Record<string, number>;
  failures: { moment: string; key: number; sentence: string; address: string | null }[];
}

const exam = (line: string, ...more: string[]) =>
  report('candles', 'exam', ...wordsOf(line), ...more) as unknown as Exam;

test('G-EXAM-4: the rules pass the whole exam, in three runs a moment', () => {
  const found = exam('--model rules');
  expect(found).toMatchObject({ moments: 436, passed: 436, runs: 1308, runs_share: 1 });
  expect(found).toMatchObject({ left_out: [], failures: [] });
  const categories = Object.values(found.categories);
  expect(categories).toHaveLength(13);
  expect(categories.reduce((sum, { passed }) => sum + passed, 0)).toBe(436);
  expect(Object.values(found.refusals)).toEqual([0, 0, 0, 0, 0]);
});

test('G-EXAM-4: a still world fails each moment with a sample, on any number of threads', () => {
  const line = '--model still --category doors,hand --house random:exam-2';
  const alone = exam(line, '--threads', '1');
  expect({ ...exam(line, '--threads', '5'), seconds: 0 }).toEqual({ ...alone, seconds: 0 });
  expect(alone).toMatchObject({
    moments: 109,
    passed: 0,
    runs_share: 0,
    left_out: ['door-6-opens-from-north'],
  });
  expect(Object.keys(alone.categories)).toEqual(['doors', 'hand']);
  expect(alone.failures).toHaveLength(109);
});

test('a failure gives the address that plays it, unless the house is a file', () => {
  const line = '--model still --category game';
  const listed = printed(
    'candles',
    'exam',
    ...wordsOf(line),
    '--failures',
    '--raw',
    '--house',
    'random:a&b c',
  );
  expect(listed).toContain(
    'candle-1-wins passed 0 of 3: the win never came, wanted within 1 s. /candles/?moment=candle-1-wins&key=1&house=a%26b%20c&raw\n',
  );
  expect(printed('candles', 'exam', ...wordsOf(line))).not.toContain('candle-1-wins');
  expect(exam(line).failures[0]?.address).toBe('/candles/?moment=candle-1-wins&key=1');

  const sandbox = new Sandbox();
  const file = sandbox.path('our.house');
  printed('candles', 'house', '--out', file);
  expect(exam(line, '--house', file).failures[0]).toMatchObject({ moment: 'candle-1-wins', address: null });
});

test('exam names what is wrong with its options', () => {
  expect(refusal('candles', 'exam', '--category', 'attics')).toContain('attics');
  expect(refusal('candles', 'exam', '--model', 'nobody')).toContain('nobody');
  expect(refusal('candles', 'exam', '--model', 'rules', '--house', 'no.house')).toContain('no.house');
});

test('G-EXAM-4: the shipped model scores the same on any number of threads', () => {
  const alone = exam('--category game,hand --threads 1');
  expect({ ...exam('--category game,hand --threads 3'), seconds: 0 }).toEqual({ ...alone, seconds: 0 });
  expect(alone.passed).toBe(alone.moments - alone.failures.length);
});
