import { deleteAccount } from './accounts.ts';
import { ID_ONLY, type Database } from './database.ts';
import { post, settle } from './entries.ts';

const MARKED = { $exists: true };

/** Finishes whatever a stopped server or database left half done. Work that is under way comes to no harm. */
export async function sweep(db: Database): Promise<void> {
  for await (const run of db.runs.find({ pending: MARKED }, { projection: { replay: 0 } }))
    await post(db, run);
  for await (const { _id } of db.entries.find({ uncounted: MARKED }, ID_ONLY)) await settle(db, _id);
  for await (const { _id } of db.accounts.find({ leaving: MARKED }, ID_ONLY)) await deleteAccount(db, _id);
}
