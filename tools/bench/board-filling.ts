// Fills a board with made-up entries, written as the store would have written them but for their replays.

import { ObjectId } from 'mongodb';
import { drawCode, hashOf } from '../board/codes.ts';
import type { Board } from '../board/schemas.ts';
import { openDatabase } from '../board/store/database.ts';
import { entryIdOf, nameOf, resultOf } from '../board/store/places.ts';
import { recount } from '../board/store/ranks.ts';

const BATCH = 10_000;
/** The bots' best is near 8,000. */
const [LOWEST, SPREAD] = [100, 9000];

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/** Scores are spread over their whole range, most thickly at the bottom. Answers with the last player's code. */
export async function fillBoard(uri: string, board: Board, size: number) {
  const db = await openDatabase(uri);
  const name = nameOf(board);
  const lastCode = drawCode();
  const merits = new Set<number>();
  const cursors: string[] = [];
  for (let from = 0; from < size; from += BATCH) {
    const rows = Array.from({ length: BATCH }, (_, offset) => {
      const n = from + offset;
      const share = (Math.imul(n, 0x9e3779b1) >>> 0) / 2 ** 32;
      const score = n === 0 ? LOWEST - 1 : LOWEST + Math.floor(SPREAD * share ** 2);
      const ruling = { board, score, outcome: 'dawn', nights: 5, finished: share > 0.6, hash: hex(n, 16) };
      return { n, account: new ObjectId(), result: resultOf(ruling, n) };
    });
    for (const { result } of rows) merits.add(result.merit);
    cursors.push(...rows.slice(0, 50).map(({ result }) => result.place));
    await Promise.all([
      db.accounts.insertMany(
        rows.map(({ n, account }) => ({
          _id: account,
          codeHash: n === 0 ? hashOf(lastCode) : hex(n, 64),
          initials: 'BOT',
          revision: 0,
        })),
      ),
      db.runs.insertMany(
        rows.map(({ account, result }) => ({ _id: result.run, account, board: name, result })),
      ),
      db.entries.insertMany(
        rows.map(({ account, result }) => ({
          _id: entryIdOf(name, account),
          board: name,
          account,
          change: account,
          ...result,
        })),
      ),
    ]);
  }
  const uncounted = [...merits];
  while (uncounted.length > 0)
    await Promise.all(uncounted.splice(0, 32).map((merit) => recount(db, name, merit)));
  // Or the database would still be writing all this out while it is measured.
  await db.entries.db.admin().command({ fsync: 1 });
  await db.close();
  return { lastCode, cursors };
}
