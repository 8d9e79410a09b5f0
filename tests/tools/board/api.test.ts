import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Catalogue, Records } from '../../../tools/board/schemas.ts';
import type { Settings } from '../../../tools/board/settings.ts';
import { contentsOf, dailySeed, edited, OPERATOR_KEY, Rig, sample, SIM, verdictOf } from './rig.ts';

const rig = new Rig();
beforeAll(() => rig.start(), 60_000);
afterAll(() => rig.stop());

async function serve(settings?: Partial<Settings>) {
  const server = await rig.serve(settings);
  onTestFinished(() => server.close());
  return server;
}

test('a run of each game is ranked, and its replay plays natively to the same end', async () => {
  const { api } = await serve();
  const code = await api.join('K9');
  const boards = {
    firelight: 'firelight?day=2026-12-01',
    candles: 'candles?difficulty=pathfinder',
    afterglass: 'afterglass',
  };
  for (const [game, board] of Object.entries(boards)) {
    const { status, body } = await api.enter(code, sample(`board/entry-${game}.json`));
    expect([status, body.total, body.own?.rank]).toEqual([201, 1, 1]);
    expect((await api.page(board)).entries).toMatchObject([
      { id: body.id, initials: 'K9', score: body.score },
    ]);

    const file = path.join(rig.folder, 'watched.json');
    writeFileSync(file, (await api.ask('GET', `/v1/entries/${body.id}/replay`)).text);
    const played = JSON.parse(execFileSync(SIM, ['replay', file, '--json'], { encoding: 'utf8' })) as Record<
      string,
      unknown
    >;
    expect(played).toMatchObject({ game, hash: body.id.slice(-16) });
    expect(played.drifts ?? played.divergences).toEqual([]);
    expect(played[game === 'candles' ? 'ticks' : 'score']).toBe(body.score);
  }
});

test('boards are apart by difficulty, challenges, day and rules', async () => {
  const { api } = await serve();
  const code = await api.join();
  const runs = {
    firelight: rig.record(1),
    'firelight?difficulty=hard': rig.record(1, '--difficulty', 'hard'),
    'firelight?challenges=noVisitors,noAxe,noShed': rig.record(1, '--challenges', 'noShed', 'noVisitors'),
    'firelight?day=2026-10-31': rig.record(dailySeed('2026-10-31')),
  };
  for (const replay of Object.values(runs)) expect((await api.enter(code, replay)).status).toBe(201);
  for (const [board, replay] of Object.entries(runs))
    expect((await api.page(board)).entries.map(({ id }) => id)).toEqual([
      `firelight-2-${verdictOf(replay).hash}`,
    ]);
  expect(await api.page('firelight?rules=1')).toMatchObject({ total: 0, entries: [] });

  const { body } = await api.ask<Catalogue>('GET', '/v1/boards');
  expect(body.firelight).toMatchObject({
    rules: 2,
    pastRules: [],
    difficulties: ['normal', 'hard', 'insane'],
  });
  expect(body.firelight.challenges).toHaveLength(6);
});

test("one replay ranks once however it is spelled, and only an account's best stands", async () => {
  const { api } = await serve();
  const [code, other] = [await api.join('ASH'), await api.join('ELM')];
  const [worse, better] = [rig.record(1), rig.record(1, '--nights', '2')];
  const first = await api.enter(code, worse);
  const respelled = edited(worse, (replay) => (replay.snapshots = []));
  expect(await api.enter(code, respelled)).toMatchObject({ status: 200, body: first.body });

  const best = (await api.enter(code, better)).body;
  expect((await api.enter(code, rig.record(2))).body).toMatchObject({ total: 1, own: { id: best.id } });
  expect((await api.page()).entries.map(({ id }) => id)).toEqual([best.id]);
  expect((await api.ask('GET', `/v1/entries/${first.body.id}/replay`)).status).toBe(404);

  const watched = (await api.ask('GET', `/v1/entries/${best.id}/replay`)).text;
  for (const copy of [watched, respelled]) expect((await api.enter(other, copy)).body.reason).toBe('taken');
});

test('a record is the best finish, and neither a shorter run nor a daily one', async () => {
  const { api } = await serve();
  const records = async () => (await api.ask<Records>('GET', '/v1/records/firelight')).body.records;
  await api.enter(await api.join('ONE'), rig.record(1, '--nights', '4'));
  await api.enter(await api.join('DAY'), rig.record(dailySeed('2026-10-31'), '--nights', '5'));
  expect(await records()).toEqual([]);

  const finishes = [2, 3].map((seed) => rig.record(seed, '--nights', '5'));
  for (const replay of finishes) await api.enter(await api.join('FIN'), replay);
  const score = Math.max(...finishes.map((replay) => verdictOf(replay).score));
  expect(await records()).toMatchObject([{ contest: 'normal', initials: 'FIN', score }]);
});

test('a recovery code is stored only as its hash, and works however it is typed', async () => {
  const { api, databaseUri } = await serve();
  const code = await api.join('ASH');
  const letters = code.replaceAll('-', '');
  expect(code).toMatch(/^(\w{5}-){3}\w{5}$/);
  const stored = JSON.stringify(await contentsOf(databaseUri));
  expect(stored).not.toContain(code.slice(0, 11));
  expect(stored).not.toContain(letters);
  expect(stored).toContain(createHash('sha256').update(letters).digest('hex'));

  await api.enter(code, rig.record(1));
  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');
  expect((await api.ask('PUT', '/v1/account', typed, { initials: 'OAK' })).status).toBe(200);
  expect((await api.page()).entries).toMatchObject([{ initials: 'OAK' }]);
});

test('progress from devices that write at once is all pooled, and only once', async () => {
  const { api } = await serve();
  const code = await api.join();
  const profile = sample('firelight/profile-3.json');
  const shares = [1, 2, 3].map((device) =>
    edited(sample('site/progress-1.json'), (file) =>
      Object.assign(file, {
        device: String(device).padStart(16, '0'),
        stored: [{ key: 'firelight:profile', text: profile }],
      }),
    ),
  );
  const pool = (progress: string) =>
    api.ask<{ progress: string }>('POST', '/v1/account/progress', code, { progress });
  const answers = await Promise.all([...shares, ...shares].map(pool));
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));

  const { stored } = JSON.parse((await pool(shares[0] ?? '')).body.progress) as {
    stored: { key: string; text: string }[];
  };
  const nightsIn = (text = '') => (JSON.parse(text) as { tally: { nights: number } }).tally.nights;
  expect(nightsIn(profile)).toBeGreaterThan(0);
  expect(nightsIn(stored.find(({ key }) => key === 'firelight:profile')?.text)).toBe(3 * nightsIn(profile));
});

test('a player deletes everything, and the others move up', async () => {
  const { api, databaseUri } = await serve();
  const [leaver, stayer] = [await api.join('BYE'), await api.join('ELM')];
  await api.enter(stayer, rig.record(1));
  const { bands, ...before } = await contentsOf(databaseUri);
  for (const replay of [rig.record(2), rig.record(2, '--nights', '2'), sample('board/entry-candles.json')])
    await api.enter(leaver, replay);
  await api.ask('POST', '/v1/account/progress', leaver, { progress: sample('site/progress-1.json') });
  expect((await api.page('firelight', stayer)).own?.rank).toBe(2);

  expect((await api.ask('DELETE', '/v1/account', leaver)).status).toBe(204);
  const after = await contentsOf(databaseUri);
  expect(bands).toHaveLength(1);
  expect(after).toMatchObject({
    ...before,
    accounts: before.accounts?.filter(({ initials }) => initials === 'ELM'),
  });
  expect(await api.page('firelight', stayer)).toMatchObject({ total: 1, own: { rank: 1 } });
  expect((await api.ask('GET', '/v1/account', leaver)).status).toBe(401);
});

test('the operator removes an entry for good', async () => {
  const { api } = await serve();
  const code = await api.join();
  const replay = rig.record(1);
  const route = `/v1/entries/${(await api.enter(code, replay)).body.id}`;
  expect((await api.ask('DELETE', route, OPERATOR_KEY)).status).toBe(204);
  expect((await api.ask('DELETE', route, OPERATOR_KEY)).status).toBe(204);
  expect(await api.page()).toMatchObject({ total: 0, entries: [] });
  expect((await api.ask('GET', `${route}/replay`)).status).toBe(404);
  expect((await api.enter(code, replay)).status).toBe(410);
  expect((await api.enter(code, rig.record(2))).body.own?.rank).toBe(1);
});

test('--accept-tests ranks a test run, and without a key nobody is the operator', async () => {
  const { api } = await serve({ acceptTests: true, operatorKey: undefined });
  const { status, body } = await api.enter(await api.join(), rig.record(1), { test: true });
  expect(status).toBe(201);
  expect((await api.ask('DELETE', `/v1/entries/${body.id}`, 'undefined')).status).toBe(403);
});

// After a change to a route: npm run tool -- vitest run --update tests/tools/board/api
test('openapi.json is what the server describes itself as', async () => {
  const { api } = await serve();
  const { body } = await api.ask('GET', '/openapi.json');
  await expect(`${JSON.stringify(body, null, 2)}\n`).toMatchFileSnapshot('../../../tools/board/openapi.json');
  expect((await api.ask('GET', '/health')).body).toEqual({ ok: true });
});
