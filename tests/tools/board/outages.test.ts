// Two servers on one database, as processes of their own, made of only the files that the Dockerfile copies.

import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../../tools/board/store/database.ts';
import { projectRoot } from '../../../tools/setup/process.js';
import { contentsOf, Rig, verdictOf } from './rig.ts';

const PLAYERS = 48;
const AT_ONCE = 6;

const rig = new Rig();
const image = path.join(rig.folder, 'image');
afterAll(() => rig.stop());

beforeAll(async () => {
  await rig.start();
  const dockerfile = readFileSync(path.join(projectRoot, 'tools/board/Dockerfile'), 'utf8');
  for (const [, copied = ''] of dockerfile
    .split(/^FROM /m)
    .at(-1)
    ?.matchAll(/^COPY (?:--from=\S+ \/firelight\/)?(.*) \S+$/gm) ?? [])
    for (const file of copied.split(' '))
      cpSync(path.join(projectRoot, file), path.join(image, file), { recursive: true });
  symlinkSync(path.join(projectRoot, 'node_modules'), path.join(image, 'node_modules'));
}, 60_000);

const launch = (uri: string) => rig.launch(uri, image);

test('killing either server or the database mid-submission loses no acknowledged score and doubles none', async () => {
  const uri = rig.freshUri();
  const servers = await Promise.all([launch(uri), launch(uri)]);
  const players = [];
  for (let seed = 1; seed <= PLAYERS; seed += 1)
    players.push({ code: await servers[0].api.join(), replay: rig.record(seed) });

  // Each is killed on an acknowledgement, when the other senders' entries are at every stage.
  let outage: Promise<unknown> = Promise.resolve();
  const restartServer = (which: 0 | 1) =>
    servers[which].stop().then(async () => void (servers[which] = await launch(uri)));
  const restartDatabase = () => rig.mongod.stop('SIGKILL').then(() => rig.start());
  const outages = new Map<number, () => Promise<unknown>>([
    [6, () => restartServer(0)],
    [16, restartDatabase],
    [26, () => restartServer(1)],
    [36, restartDatabase],
  ]);
  let [acknowledged, failed, tries] = [0, 0, 0];
  const waiting = [...players];
  const send = async () => {
    for (let player = waiting.pop(); player; player = waiting.pop()) {
      for (;;) {
        const answer = await servers[tries++ % 2]?.api
          .enter(player.code, player.replay)
          .catch(() => undefined);
        if (answer && answer.status < 500) {
          expect(answer.body.own?.score, answer.text).toBe(verdictOf(player.replay).score);
          break;
        }
        failed += 1;
        await sleep(50);
      }
      // What was acknowledged is never sent again, so only the database can have kept it.
      const next = outages.get((acknowledged += 1));
      if (next) outage = outage.then(next);
      await outage;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, send));
  expect(failed).toBeGreaterThan(0);

  const scores = players.map(({ replay }) => verdictOf(replay).score).sort((a, b) => b - a);
  for (const { api } of servers) {
    const { total, entries } = await api.page('firelight?size=100');
    expect(total).toBe(PLAYERS);
    expect(entries.map(({ rank, score }) => [rank, score])).toEqual(
      scores.map((score) => [scores.indexOf(score) + 1, score]),
    );
  }
  const { runs = [] } = await contentsOf(uri);
  expect(runs.filter(({ replay }) => replay)).toHaveLength(PLAYERS);

  await rig.mongod.stop('SIGKILL');
  expect(await servers[0].api.ask('GET', '/health')).toMatchObject({
    status: 503,
    body: { reason: 'unavailable' },
  });
  await rig.start();
  expect(await servers[0].stop('SIGTERM')).toBe(0);
}, 180_000);

test('no write is acknowledged before it would outlast a crash', async () => {
  const db = await openDatabase(rig.freshUri());
  const acknowledged = new Set<string>();
  for (let crashes = 0; crashes < 4; crashes += 1) {
    const crashed = new AbortController();
    const writing = Array.from({ length: 16 }, async (_, writer) => {
      for (let n = 0; !crashed.signal.aborted; n += 1) {
        const _id = `${crashes} ${writer} ${n}`;
        await db.runs.insertOne({ _id, board: 'x'.repeat(3000) });
        acknowledged.add(_id);
      }
    });
    void Promise.allSettled(writing);
    const enough = acknowledged.size + 200;
    while (acknowledged.size < enough) await sleep(10);
    await rig.mongod.stop('SIGKILL');
    crashed.abort();
    await rig.start();
    while (!(await Promise.race([db.ping().catch(() => false), sleep(1000)]))) await sleep(50);
  }
  const kept = new Set(await db.runs.distinct('_id'));
  await db.close();
  expect([...acknowledged].filter((id) => !kept.has(id))).toEqual([]);
}, 120_000);
