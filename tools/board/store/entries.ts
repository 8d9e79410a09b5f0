// Putting runs on their boards, and taking them off.
//
// A run is safe once its own row is written. All that follows may be done twice, or by two servers at once, and
// each step leaves a mark until the next is done: so a retry, or any server's sweep, finishes what was cut short.

import { Binary, ObjectId } from 'mongodb';
import type { Ruling } from '../referee/referee.ts';
import { Refusal } from '../refusal.ts';
import { ID_ONLY, isDuplicate, type Database, type EntryRow, type Result, type RunRow } from './database.ts';
import { entryIdOf, nameOf, resultOf } from './places.ts';
import { recount } from './ranks.ts';

/** Sorts after every place. */
const NO_PLACE = 'z';
const STANDS = { result: { $exists: true } };
const BEST_FIRST = { sort: { 'result.place': 1 }, projection: { result: 1 } } as const;
const FORGET = { $unset: { result: 1, replay: 1, pending: 1 } } as const;

/** An entry with this result or with none, and with a mark for the counts that the change outdates. */
function changedTo(board: string, account: ObjectId, result?: Result) {
  const merits = result ? [result.merit] : [];
  const held = { $cond: [{ $isNumber: '$merit' }, ['$merit'], []] };
  return {
    $mergeObjects: [
      { $literal: { ...result, board, account, change: new ObjectId() } },
      { _id: '$_id', uncounted: { $setUnion: [{ $ifNull: ['$uncounted', []] }, held, merits] } },
    ],
  };
}

/** If the entry's run has gone, the account's best that stands takes its place. Then the counts are brought up to date. */
export async function settle(db: Database, _id: string): Promise<EntryRow | null> {
  const entry = await db.entries.findOne({ _id });
  if (!entry) return null;
  const { board, account, run, change, uncounted = [] } = entry;
  const standing = { account, board, ...STANDS };
  if (run && !(await db.runs.findOne({ _id: run, ...standing }, ID_ONLY))) {
    const heir = await db.runs.findOne(standing, BEST_FIRST);
    await db.entries.updateOne({ _id, run }, [{ $replaceWith: changedTo(board, account, heir?.result) }]);
    return settle(db, _id);
  }
  await Promise.all(uncounted.map((merit) => recount(db, board, merit)));
  if (!run) await db.entries.deleteOne({ _id, change });
  else if (uncounted.length > 0) await db.entries.updateOne({ _id, change }, { $unset: { uncounted: 1 } });
  return run ? entry : null;
}

/** Of the account's runs behind that place, all but its best finish are left with only their ids. */
async function forgetOutdone(
  { runs }: Database,
  account: ObjectId,
  board: string,
  place: string,
): Promise<void> {
  const standing = await runs.find({ account, board, ...STANDS }, BEST_FIRST).toArray();
  const finish = standing.find(({ result }) => result?.contends);
  const outdone = standing.filter((run) => run !== finish && (run.result?.place ?? '') > place);
  if (outdone.length > 0) await runs.updateMany({ _id: { $in: outdone.map(({ _id }) => _id) } }, FORGET);
}

/** Makes a pending run its account's entry, if it is the best. */
export async function post(db: Database, { _id, account, board, result }: RunRow): Promise<void> {
  if (!account || !result) return;
  const entryId = entryIdOf(board, account);
  if (!(await db.accounts.findOne({ _id: account, leaving: { $exists: false } }, ID_ONLY))) {
    await db.runs.deleteOne({ _id, account });
    await settle(db, entryId);
    return;
  }
  const better = { $lt: [result.place, { $ifNull: ['$place', NO_PLACE] }] };
  await db.entries.updateOne(
    { _id: entryId },
    [{ $replaceWith: { $cond: [better, changedTo(board, account, result), '$$ROOT'] } }],
    { upsert: true },
  );
  await forgetOutdone(db, account, board, (await settle(db, entryId))?.place ?? NO_PLACE);
  await db.runs.updateOne({ _id }, { $unset: { pending: 1 } });
}

/** Answers with the run's id, and whether it is new. The same account may enter it again, to no effect. */
export async function enter(db: Database, account: ObjectId, ruling: Ruling, now: number) {
  const result = resultOf(ruling, now);
  const board = nameOf(ruling.board);
  const run: RunRow = { _id: result.run, account, board, result, pending: true };
  try {
    await db.runs.insertOne({ ...run, replay: new Binary(ruling.replay) });
  } catch (thrown) {
    if (!isDuplicate(thrown)) throw thrown;
    const known = await db.runs.findOne({ _id: run._id }, { projection: { replay: 0 } });
    if (!known) throw thrown; // Its account has just been deleted, and a retry will find the way clear.
    if (!known.account) throw new Refusal('removed', 'This run has been removed from the boards.');
    if (!known.account.equals(account)) throw new Refusal('taken', 'Another player has entered this run.');
    if (known.pending) await post(db, known);
    return { id: run._id, fresh: false };
  }
  await post(db, run);
  return { id: run._id, fresh: true };
}

/** Only its id stays, so that it cannot be entered again. Answers false if there never was such a run. */
export async function remove(db: Database, _id: string): Promise<boolean> {
  const run = await db.runs.findOneAndUpdate({ _id }, FORGET, { projection: { account: 1, board: 1 } });
  if (!run?.account) return run !== null;
  await settle(db, entryIdOf(run.board, run.account));
  await db.runs.updateOne({ _id }, { $unset: { account: 1 } });
  return true;
}

/** Gzipped. */
export async function replayOf(db: Database, _id: string): Promise<Uint8Array | undefined> {
  return (await db.runs.findOne({ _id }, { projection: { replay: 1 } }))?.replay?.value();
}
