import { ObjectId } from 'mongodb';
import { drawCode, hashOf } from '../codes.ts';
import { Refusal } from '../refusal.ts';
import type { AccountRow, Database } from './database.ts';
import { settle } from './entries.ts';

const MOST_PROGRESS_LETTERS = 2 ** 21;
const MOST_TRIES = 8;
const STAYING = { leaving: { $exists: false } };

export type Account = Pick<AccountRow, '_id' | 'initials' | 'leaving'>;

export const unknownCode = () => new Refusal('unknownCode', 'No account has this recovery code.');

/** Answers with its recovery code, which is never seen again. */
export async function openAccount({ accounts }: Database, initials: string): Promise<string> {
  const code = drawCode();
  await accounts.insertOne({ _id: new ObjectId(), codeHash: hashOf(code), initials, revision: 0 });
  return code;
}

export function accountWith({ accounts }: Database, code: string): Promise<Account | null> {
  return accounts.findOne({ codeHash: hashOf(code) }, { projection: { initials: 1, leaving: 1 } });
}

export async function rename({ accounts }: Database, _id: ObjectId, initials: string): Promise<void> {
  await accounts.updateOne({ _id }, { $set: { initials } });
}

/** Replaces the account's progress with `join` of it. If another device gets in between, it joins again. */
export async function poolProgress(
  { accounts }: Database,
  _id: ObjectId,
  join: (pooled: string) => Promise<string>,
): Promise<string> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const account = await accounts.findOne({ _id, ...STAYING });
    if (!account) throw unknownCode();
    const progress = await join(account.progress ?? '');
    if (progress === account.progress) return progress;
    if (progress.length > MOST_PROGRESS_LETTERS)
      throw new Refusal('tooLarge', 'An account holds no more than 2 MiB of progress.');
    const { matchedCount } = await accounts.updateOne(
      { _id, revision: account.revision, ...STAYING },
      { $set: { progress }, $inc: { revision: 1 } },
    );
    if (matchedCount > 0) return progress;
  }
  throw new Refusal('unavailable', 'Other devices are writing to this account. Try again shortly.');
}

/** From the first write on, the account takes nothing new, and a sweep will finish this if it is cut short. */
export async function deleteAccount(db: Database, account: ObjectId): Promise<void> {
  await db.accounts.updateOne({ _id: account }, { $set: { leaving: true }, $unset: { progress: 1 } });
  await db.runs.deleteMany({ account });
  for (const entry of await db.entries.distinct('_id', { account })) await settle(db, entry);
  await db.accounts.deleteOne({ _id: account });
}
