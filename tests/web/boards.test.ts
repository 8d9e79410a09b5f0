import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { worthKeeping } from '../../web/boards/thinning';
import { daysAfter, isDate } from '../../web/shell/calendar';
import { boardAddress, otherHosts } from '../../web/site/settings';

vi.stubGlobal('location', { search: '' });
const { parseAccount } = await import('../../web/boards/account');
const { codeIn } = await import('../../web/boards/fields');
const { isParcel } = await import('../../web/boards/outbox');
const { gameWords } = await import('../../web/boards/words');

const sample = (name: string) => readFileSync(`tests/data/site/${name}`, 'utf8');

test('the samples of an account and of a waiting score are read, and damaged ones are not', () => {
  expect(parseAccount(sample('account-1.json'))).toEqual({
    code: '0Q524-0TPD1-M0G3F-K63AW',
    initials: 'ASH',
  });
  for (const damaged of [null, '', 'null', '{"code":7}', '{"code":"a\\nb","initials":""}'])
    expect(parseAccount(damaged)).toBeUndefined();
  const parcel = JSON.parse(sample('parcel-1.json')) as object;
  expect([parcel, { ...parcel, format: 2 }, null, 'text'].map(isParcel)).toEqual([true, false, false, false]);
});

test("before joining, the outbox keeps each board's best and its best finish, of the latest 30 days", () => {
  const parcel = (key: string, file: object) => ({
    format: 1 as const,
    key,
    at: 0,
    replay: JSON.stringify(file),
  });
  const run = (key: string, score: number, dawns = 1, more = {}) => {
    const commands = Array.from({ length: dawns - 1 }, () => ({ command: 'goOn' }));
    return parcel(key, {
      game: 'firelight',
      seed: '7',
      commands,
      verdict: { outcome: 'dawn', score },
      ...more,
    });
  };
  const real = (game: string) =>
    JSON.parse(readFileSync(`tests/data/board/entry-${game}.json`, 'utf8')) as object;
  const win = (key: string, ticks: number, house = '') =>
    parcel(key, { ...real('candles'), house, verdict: { ticks } });
  const parcels = [
    ...Array.from({ length: 100 }, (_, n) => run(`poor ${n}`, 100)),
    ...[run('high', 900, 4), run('finish', 800, 5), run('lesser finish', 700, 5)],
    ...[run('hard', 1, 1, { difficulty: 'hard' }), parcel('daily', real('firelight'))],
    ...[win('slow', 5000), win('quick', 4000), win('as quick', 4000)],
    ...[
      parcel('short keep', { ...real('afterglass'), state: { calendar: { elapsed: 9 } } }),
      parcel('keep', real('afterglass')),
    ],
    { ...run('damaged', 1), replay: '{' },
    ...Array.from({ length: 40 }, (_, day) => win(`day ${day}`, 1, daysAfter('2026-12-31', -day))),
  ];
  const days = Array.from({ length: 29 }, (_, day) => `day ${day}`);
  expect(worthKeeping(parcels).map(({ key }) => key)).toEqual([
    'high',
    'finish',
    'hard',
    'daily',
    'quick',
    'keep',
    ...days,
  ]);
});

test('a recovery code is taken however it was pasted, but only whole', () => {
  for (const typed of ['0q524 0tpd1 m0g3f k63aw\n', '“0Q524–0TPD1–M0G3F–K63AW”', '０Q5240TPD1M0G3FK63AW'])
    expect(codeIn(typed)).toBe('0Q524-0TPD1-M0G3F-K63AW');
  expect(codeIn('0Q524-0TPD1-M0G3F')).toBeUndefined();
});

test('times that differ by a tick read differently', () => {
  const read = (score: number) =>
    gameWords.candles.scoreOf({ id: '', rank: 1, initials: '', score, outcome: '', nights: 0, at: 0 });
  expect([3599, 3600, 3601].map(read)).toEqual(['0:59.98', '1:00.00', '1:00.01']);
});

test('a day steps over the ends of months and years', () => {
  expect([daysAfter('2028-03-01', -1), daysAfter('2026-12-31', 1)]).toEqual(['2028-02-29', '2027-01-01']);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '7', ''].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("the boards' address is checked, and its origin is one that the page must be allowed", () => {
  expect([boardAddress({}), otherHosts({})]).toEqual([undefined, '']);
  const env = { FIRELIGHT_BOARD_URL: 'https://b.example/api', FIRELIGHT_MODEL_URL: 'https://m.example/' };
  expect([boardAddress(env), otherHosts(env)]).toEqual([
    'https://b.example/api/',
    'https://m.example https://b.example',
  ]);
  expect(() => boardAddress({ FIRELIGHT_BOARD_URL: 'b.example' })).toThrow(
    /FIRELIGHT_BOARD_URL is "b.example"/,
  );
});
