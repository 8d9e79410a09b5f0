import fastify from 'fastify';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { answerProblem } from '../../../tools/board/problems.ts';
import { readSettings } from '../../../tools/board/settings.ts';
import { contentsOf, dailySeed, edited, Rig, sample, type Api, type Replay } from './rig.ts';

const rig = new Rig();
let server: Awaited<ReturnType<Rig['serve']>>;
let api: Api;
let [code, run, othersRun, othersId] = ['', '', '', ''];

beforeAll(async () => {
  await rig.start();
  server = await rig.serve();
  api = server.api;
  [code, run, othersRun] = [await api.join(), rig.record(1), rig.record(2)];
  othersId = (await api.enter(await api.join('ELM'), othersRun)).body.id;
}, 60_000);

afterAll(async () => {
  await server.close();
  await rig.stop();
});

const enterEdited = (edit: (replay: Replay) => unknown, text = run) => api.enter(code, edited(text, edit));
const stoking = (count: number) => Array.from({ length: count }, () => ({ tick: 0, command: 'stoke' }));

const CASES: [what: string, send: () => ReturnType<Api['ask']>, status: number, says: RegExp][] = [
  [
    'an edited score',
    () => enterEdited((it) => (it.verdict.score += 1)),
    422,
    /claims the score \d+, but plays to/,
  ],
  ['an edited hash', () => enterEdited((it) => (it.verdict.hash = '0'.repeat(16))), 422, /claims the hash/],
  [
    'an edit with no new checksum',
    () => api.enter(code, run.replace('"seed":"1"', '"seed":"2"')),
    422,
    /checksum/,
  ],
  [
    'an edited tuning',
    () => enterEdited((it) => (it.tuning.score.survived += 1)),
    422,
    /tuning is not the shipped/,
  ],
  ['a playtest', () => enterEdited((it) => (it.staged = true)), 422, /playtest/],
  ["a bot's run", () => enterEdited((it) => (it.by_bot = true)), 422, /a bot played it/],
  ['a slowed run', () => api.enter(code, sample('firelight/replay-4.json')), 422, /slower speed/],
  [
    'a game of GameNet',
    () => api.enter(code, sample('candles/save-1-gamenet.json')),
    422,
    /its kind is "save"/,
  ],
  ['a test run', () => api.enter(code, run, { test: true }), 422, /--accept-tests/],
  ['a day to come', () => api.enter(code, rig.record(dailySeed('2999-01-01'))), 422, /not yet 2999-01-01/],
  ['older rules', () => enterEdited((it) => (it.rules = 1)), 422, /played by rules 1/],
  ['newer rules', () => enterEdited((it) => (it.rules = 99)), 422, /must wait for this server to be updated/],
  ['no replay at all', () => api.enter(code, '<b>hello</b>'), 422, /not JSON/],

  ["another's run", () => api.enter(code, othersRun), 409, /Another player/],
  ["removing another's entry", () => api.ask('DELETE', `/v1/entries/${othersId}`, code), 403, /operator/],
  ["naming another's account", () => api.enter(code, run, { account: 'ELM' }), 400, /unknown key "account"/],
  ["reading another's account", () => api.ask('GET', '/v1/accounts/ELM', code), 404, /no such route/],
  [
    'a guessed code',
    () => api.ask('DELETE', '/v1/account', 'AAAAA-AAAAA-AAAAA-AAAAA'),
    401,
    /No account has/,
  ],
  ['no code', () => api.enter(undefined, run), 401, /Authorization/],

  ['an operator for a replay', () => api.enter(code, { $ne: null }), 400, /body\/replay must be string/],
  [
    'an operator for initials',
    () => api.ask('PUT', '/v1/account', code, { initials: { $gt: '' } }),
    400,
    /must be string/,
  ],
  [
    'an operator for progress',
    () => api.ask('POST', '/v1/account/progress', code, { progress: { $ne: 1 } }),
    400,
    /must be string/,
  ],
  [
    'an operator in a query',
    () => api.ask('GET', '/v1/boards/firelight?day[$ne]=x'),
    400,
    /unknown key "day\[\$ne]"/,
  ],
  [
    'an operator for a cursor',
    () => api.ask('GET', '/v1/boards/firelight?after={"$gt":""}'),
    400,
    /after must match/,
  ],
  ['an operator for an id', () => api.ask('GET', '/v1/entries/{"$ne":0}/replay'), 400, /id must match/],
  ['an operator for a code', () => api.ask('GET', '/v1/account', '{"$ne":null}'), 401, /No account has/],
  [
    'markup for initials',
    () => api.ask('POST', '/v1/accounts', undefined, { initials: '<b>' }),
    400,
    /initials must match/,
  ],
  [
    'a prototype',
    () => api.ask('POST', '/v1/accounts', undefined, '{"__proto__":{"initials":"A"}}'),
    400,
    /not valid JSON/,
  ],
  [
    'an unknown challenge',
    () => api.ask('GET', '/v1/boards/firelight?challenges=noFire'),
    400,
    /one of: noAxe/,
  ],
  ['a day that never was', () => api.ask('GET', '/v1/boards/candles?day=2026-02-30'), 400, /day must match/],
  [
    'damaged progress',
    () => api.ask('POST', '/v1/account/progress', code, { progress: run }),
    422,
    /its game is "firelight"/,
  ],

  ['an oversized replay', () => api.enter(code, ' '.repeat(2 ** 21)), 413, /larger than 2097152 bytes/],
  ['a deeply nested one', () => api.enter(code, '['.repeat(100_000)), 422, /nests deeper/],
  ['too many commands', () => enterEdited((it) => (it.commands = stoking(20_001))), 422, /commands/],
  [
    'an endless night',
    () =>
      enterEdited((it) =>
        Object.assign(it, { commands: [], snapshots: [], verdict: { ...it.verdict, ticks: 2e9 } }),
      ),
    422,
    /but plays to 0/,
  ],
  [
    'an endless game',
    () => enterEdited((it) => (it.verdict.ticks = 2e9), sample('board/entry-candles.json')),
    422,
    /verdict.ticks is 2000000000/,
  ],
];

test.each(CASES)('%s is refused with the cause, and stores nothing', async (_what, send, status, says) => {
  const before = await contentsOf(server.databaseUri);
  const answer = await send();
  expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(says)]);
  expect(await contentsOf(server.databaseUri)).toEqual(before);
});

test('the run that all those were made from is sound', async () => {
  expect((await enterEdited(() => undefined)).status).toBe(201);
});

test('too many requests are refused with the time to wait, and store nothing', async () => {
  const limited = await rig.serve({ rateScale: 1 });
  onTestFinished(() => limited.close());
  const own = await limited.api.join();
  for (let more = 0; more < 19; more += 1) await limited.api.join();
  for (let tries = 0; tries < 30; tries += 1) expect((await limited.api.enter(own, '')).status).toBe(422);
  const before = await contentsOf(limited.databaseUri);

  const joining = await limited.api.ask('POST', '/v1/accounts', undefined, { initials: 'A' });
  for (const { status, headers, body } of [joining, await limited.api.enter(own, run)]) {
    expect([status, body.reason]).toEqual([429, 'tooMany']);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    expect(headers.get('access-control-allow-origin')).toBe('*');
  }
  expect(await contentsOf(limited.databaseUri)).toEqual(before);
  expect((await limited.api.ask('GET', '/health')).status).toBe(200);
});

test('X-Forwarded-For tells players apart only behind a balancer that is trusted', async () => {
  for (const [proxies, remaining] of [
    [false, ['239', '238']],
    ['loopback', ['239', '239']],
  ] as const) {
    const each = await rig.serve({ rateScale: 1, proxies });
    onTestFinished(() => each.close());
    const left = async (from: string) =>
      (await fetch(`${each.url}/v1/boards`, { headers: { 'x-forwarded-for': from } })).headers.get(
        'x-ratelimit-remaining',
      );
    expect([await left('192.0.2.1'), await left('192.0.2.2')]).toEqual(remaining);
  }
});

test("a socket's own error, or a database that never answers, is told as an outage", async () => {
  const broken = Object.assign(new Error('write EPIPE'), { syscall: 'write' });
  const app = fastify({ handlerTimeout: 50 }).setErrorHandler(answerProblem);
  app.get('/broken', () => Promise.reject(broken)).get('/silent', () => new Promise(() => undefined));
  for (const route of ['/broken', '/silent']) {
    const answer = await app.inject(route);
    expect([answer.statusCode, answer.json()]).toEqual([
      503,
      { reason: 'unavailable', message: 'The database did not answer.' },
    ]);
  }
});

test('a wrong setting is named', async () => {
  expect(() => readSettings([], { PORT: 'eighty' })).toThrow(/not "eighty"/);
  expect(() => readSettings([], { BOARD_WORKERS: '0' })).toThrow(/BOARD_WORKERS is "0"/);
  expect(() => readSettings([], { BOARD_OPERATOR_KEY: 'short' })).toThrow(/BOARD_OPERATOR_KEY must have 20/);
  await expect(rig.serve({ databaseUri: 'postgres://x' })).rejects.toThrow(/MONGODB_URI: Invalid scheme/);
  await expect(rig.serve({ proxies: 'balancer' })).rejects.toThrow(/BOARD_PROXIES/);
  await expect(rig.serve({ port: Number(new URL(server.url).port) })).rejects.toThrow(
    /Cannot listen on port/,
  );
});
