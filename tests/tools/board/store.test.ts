// The store alone, with made-up rulings, against what a sorted list would say.

import { ObjectId } from 'mongodb';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Ruling } from '../../../tools/board/referee/referee.ts';
import type { Board, Entry } from '../../../tools/board/schemas.ts';
import { deleteAccount } from '../../../tools/board/store/accounts.ts';
import { openDatabase, type Database } from '../../../tools/board/store/database.ts';
import { enter, post, remove, replayOf } from '../../../tools/board/store/entries.ts';
import { pastRulesOf, readPage, readRecords, type Turn } from '../../../tools/board/store/pages.ts';
import { sweep } from '../../../tools/board/store/sweep.ts';
import { Rig } from './rig.ts';

const BOARD: Board = { game: 'firelight', rules: 2, difficulty: 'normal', challenges: [], day: '' };

const rig = new Rig();
beforeAll(() => rig.start(), 60_000);
afterAll(() => rig.stop());

function seeded(seed: number): (below: number) => number {
  return (below) => (((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below) >>> 0;
}

let rulings = 0;
const ruling = (score: number, board = BOARD): Ruling => ({
  board,
  score,
  outcome: 'dawn',
  nights: 1,
  finished: false,
  hash: (rulings += 1).toString(16).padStart(16, '0'),
  replay: new Uint8Array([1]),
});

async function open(players: number) {
  const db = await openDatabase(rig.freshUri());
  onTestFinished(() => db.close());
  const accounts = Array.from({ length: players }, () => new ObjectId());
  await db.accounts.insertMany(
    accounts.map((_id) => ({ _id, codeHash: _id.toHexString(), initials: 'A', revision: 0 })),
  );
  return { db, accounts };
}

const CUT = new Error('The connection is cut.');
const WRITES = ['insertOne', 'updateOne', 'updateMany', 'findOneAndUpdate', 'deleteOne', 'deleteMany'];

/** The same database, through a connection that `cuts` may break before a write, or before its answer. */
function unreliable(db: Database, cuts: () => boolean): Database {
  const wrap = <Collection extends object>(collection: Collection) =>
    new Proxy(collection, {
      get: (target, name) => {
        const method = (target[name as keyof Collection] as (...all: unknown[]) => unknown).bind(target);
        if (!WRITES.includes(String(name))) return method;
        return async (...all: unknown[]) => {
          if (cuts()) throw CUT;
          const answer = await method(...all);
          if (cuts()) throw CUT;
          return answer;
        };
      },
    });
  return {
    ...db,
    accounts: wrap(db.accounts),
    runs: wrap(db.runs),
    entries: wrap(db.entries),
    bands: wrap(db.bands),
  };
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    (thrown: unknown) => {
      if (thrown !== CUT) throw thrown;
      return false;
    },
  );

async function expectBoard(db: Database, scores: number[], board = BOARD): Promise<void> {
  const best = scores.toSorted((a, b) => (board.game === 'candles' ? a - b : b - a));
  const { total, entries } = await readPage(db, board, { size: 100 });
  expect(entries.map(({ rank, score }) => [rank, score])).toEqual(
    best.map((score) => [best.indexOf(score) + 1, score]),
  );
  expect(total).toBe(scores.length);
  for (const { id } of entries) expect(await replayOf(db, id)).toBeDefined();
}

test('pages run through a board both ways, ties share a rank, and the earlier stands first', async () => {
  const { db, accounts } = await open(23);
  const random = seeded(1);
  const scores = accounts.map(() => 200 + 60 * random(9));
  for (const [at, account] of accounts.entries()) await enter(db, account, ruling(scores[at] ?? 0), at);
  await expectBoard(db, scores);
  const whole = (await readPage(db, BOARD, { size: 100 })).entries;
  expect(whole).toEqual(whole.toSorted((a, b) => b.score - a.score || a.at - b.at));

  const read: Entry[] = [];
  let turn: Turn = { size: 5 };
  for (let pages = 1; ; pages += 1) {
    const { entries, before, after } = await readPage(db, BOARD, turn);
    expect(before === undefined).toBe(pages === 1);
    if (before) expect((await readPage(db, BOARD, { size: 5, before })).entries).toEqual(read.slice(-5));
    read.push(...entries);
    if (!after) break;
    turn = { size: 5, after };
  }
  expect(read).toEqual(whole);

  for (const account of accounts) {
    const { own, entries, before, after } = await readPage(db, BOARD, { size: 5, own: true }, account);
    const first = Math.min(Math.max(whole.findIndex(({ id }) => id === own?.id) - 2, 0), whole.length - 5);
    expect(entries).toEqual(whole.slice(first, first + 5));
    expect([before !== undefined, after !== undefined]).toEqual([first > 0, first + 5 < whole.length]);
  }
});

test('in Candles the quicker wins, and a board of past rules stays', async () => {
  const { db, accounts } = await open(3);
  const past: Board = { ...BOARD, game: 'candles', rules: 1 };
  const times = [4000, 255, 256];
  for (const [at, account] of accounts.entries()) await enter(db, account, ruling(times[at] ?? 0, past), at);
  await expectBoard(db, times, past);
  expect([await pastRulesOf(db, 'candles', 12), await pastRulesOf(db, 'firelight', 2)]).toEqual([[1], []]);
});

test.each([
  [0, 1, 2],
  [2, 1, 0],
])("a player's best finish keeps its record behind their higher score", async (...order) => {
  const { db, accounts } = await open(1);
  const [account = new ObjectId()] = accounts;
  const runs = [{ ...ruling(700), finished: true }, { ...ruling(800), finished: true }, ruling(900)];
  for (const at of order) await enter(db, account, runs[at] ?? expect.fail(), at);
  await expectBoard(db, [900]);
  expect((await readRecords(db, 'firelight', 2)).records).toMatchObject([{ contest: 'normal', score: 800 }]);
  expect(await db.runs.countDocuments({ replay: { $exists: true } })).toBe(2);

  await remove(db, (await readPage(db, BOARD, { size: 1 })).entries[0]?.id ?? '');
  await expectBoard(db, [800]);
  await deleteAccount(db, account);
  expect((await readRecords(db, 'firelight', 2)).records).toEqual([]);
});

test('a post that comes late, of a run that has gone, leaves the board as it was', async () => {
  const { db, accounts } = await open(1);
  const [account = new ObjectId()] = accounts;
  const { id } = await enter(db, account, ruling(900), 0);
  const stale = await db.runs.findOne({ _id: id });
  await remove(db, id);
  await enter(db, account, ruling(100), 1);
  await post(db, stale ?? expect.fail());
  await expectBoard(db, [100]);
});

test.each(['retry', 'sweep'])('an entry that is cut short at any write is finished by a %s', async (mend) => {
  const { db, accounts } = await open(1);
  const [account = new ObjectId()] = accounts;
  await enter(db, account, ruling(1), 0);
  let cutAt = 1; // Before the first write there is nothing to finish.
  for (let done = false; !done; cutAt += 1) {
    const run = ruling(100 * cutAt);
    let chances = 0;
    done = await succeeds(
      enter(
        unreliable(db, () => chances++ === cutAt),
        account,
        run,
        cutAt,
      ),
    );
    await (mend === 'retry' ? enter(db, account, run, cutAt) : sweep(db));
    await expectBoard(db, [run.score]);
  }
  expect(cutAt).toBeGreaterThan(15);
  expect(await db.runs.countDocuments({ replay: { $exists: true } })).toBe(1);
});

test.each([1, 2, 3])(
  'entries, removals and deletions at once, over bad connections, leave true ranks (seed %i)',
  async (seed) => {
    const { db, accounts } = await open(12);
    const random = seeded(seed);
    const shaky = unreliable(db, () => random(25) === 0);
    const insist = async (work: () => Promise<unknown>) => {
      while (!(await succeeds(work())));
    };

    const bests = accounts.map(async (account, place) => {
      const runs = Array.from({ length: 4 }, () => ruling(250 + 3 * random(5)));
      const entering = runs.flatMap((run) =>
        [0, 1].map((at) => insist(() => enter(shaky, account, run, at))),
      );
      const leaving =
        place % 4 === 0
          ? Promise.race(entering).then(() => insist(() => deleteAccount(shaky, account)))
          : undefined;
      await Promise.allSettled([...entering, insist(() => sweep(shaky))]);
      if (leaving) return leaving.then(() => []);
      await Promise.all(entering);
      const { own } = await readPage(db, BOARD, { size: 0 }, account);
      expect(own?.score).toBe(Math.max(...runs.map(({ score }) => score)));
      if (place % 4 > 1) return [own?.score ?? 0];
      await insist(() => remove(shaky, own?.id ?? ''));
      return [];
    });
    const scores = (await Promise.all(bests)).flat();
    await sweep(db);
    await expectBoard(db, scores);
    const gone = { account: { $in: accounts.filter((_, place) => place % 4 === 0) } };
    expect([await db.runs.countDocuments(gone), await db.entries.countDocuments(gone)]).toEqual([0, 0]);
  },
);
