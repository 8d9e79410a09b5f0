// Reading boards. A page begins at a place in the index, never at an offset, so the last costs as much as the first.

import type { ObjectId } from 'mongodb';
import type { Board, Entry, Game, Page, Records } from '../schemas.ts';
import { ID_ONLY, type Database, type EntryRow, type Result, type RunRow } from './database.ts';
import { entryIdOf, nameOf, namesUnder, partsOf } from './places.ts';
import { ranksOn } from './ranks.ts';

type Placed = EntryRow & Result;
type Owned = Pick<EntryRow, 'account'>;

export interface Turn {
  size: number;
  after?: string;
  before?: string;
  /** The page with the reader's own entry, if they have one. */
  own?: boolean;
}

async function initialsOf({ accounts }: Database, rows: Owned[]): Promise<(row: Owned) => string> {
  const found = await accounts
    .find({ _id: { $in: rows.map(({ account }) => account) } }, { projection: { initials: 1 } })
    .toArray();
  const byId = new Map(found.map(({ _id, initials }) => [_id.toHexString(), initials]));
  return ({ account }) => byId.get(account.toHexString()) ?? '???';
}

/** Up to `most` rows from a place on, or back from it, in the board's order. */
async function rowsBy(
  { entries }: Database,
  board: string,
  way: '$gt' | '$gte' | '$lt',
  place: string,
  most: number,
) {
  const back = way === '$lt';
  const rows = await entries
    .find<Placed>({ board, place: { [way]: place } }, { sort: { place: back ? -1 : 1 }, limit: most })
    .toArray();
  return back ? rows.reverse() : rows;
}

/** Each side reads one row more than it shows, to learn whether the board goes on. */
async function turnTo(db: Database, board: string, { size, after, before, own }: Turn, ownPlace?: string) {
  const pivot = (own ? ownPlace : undefined) ?? before ?? after ?? '';
  const wanted = own && ownPlace ? Math.floor(size / 2) : before ? size : 0;
  const [above, below] = await Promise.all([
    pivot && !after ? rowsBy(db, board, '$lt', pivot, size + 1) : [],
    rowsBy(db, board, after ? '$gt' : '$gte', pivot, size + 1),
  ]);
  const all = [...above, ...below];
  const first = Math.max(0, Math.min(above.length - wanted, all.length - size));
  const rows = all.slice(first, first + size);
  return {
    rows,
    before: first > 0 || after ? (rows[0]?.place ?? after) : undefined,
    after: first + size < all.length ? rows.at(-1)?.place : undefined,
  };
}

/** With a size of 0, it has only the total and the reader's own entry. */
export async function readPage(db: Database, board: Board, turn: Turn, reader?: ObjectId): Promise<Page> {
  const name = nameOf(board);
  const own =
    reader && (await db.entries.findOne<Placed>({ _id: entryIdOf(name, reader), place: { $exists: true } }));
  const { rows, ...ways } = turn.size > 0 ? await turnTo(db, name, turn, own?.place) : { rows: [] };
  const shown = own ? [...rows, own] : rows;
  const merits = shown.map(({ merit }) => merit);
  const [ranks, initials] = await Promise.all([ranksOn(db, name, merits), initialsOf(db, shown)]);
  const entryOf = (row: Placed): Entry => {
    const { run: id, merit, score, outcome, nights, at } = row;
    return { id, rank: ranks.of(merit), initials: initials(row), score, outcome, nights, at };
  };
  return {
    board,
    total: ranks.total,
    entries: rows.map(entryOf),
    own: own ? entryOf(own) : undefined,
    ...ways,
  };
}

/** The best finish on each of a game's boards that are not a day's. */
export async function readRecords(db: Database, game: Game, rules: number): Promise<Records> {
  const firsts = await db.runs
    .aggregate<{ run: Required<RunRow> }>([
      { $match: { 'result.contends': namesUnder(game, rules) } },
      { $sort: { 'result.contends': 1, 'result.place': 1 } },
      { $group: { _id: '$result.contends', run: { $first: '$$ROOT' } } },
      { $unset: 'run.replay' },
    ])
    .toArray();
  const runs = firsts.map(({ run }) => run);
  const initials = await initialsOf(db, runs);
  return {
    records: runs.map((run) => ({
      contest: partsOf(run.board).contest,
      id: run._id,
      initials: initials(run),
      score: run.result.score,
    })),
  };
}

/** The versions of a game's rules, below today's, that have any board. */
export async function pastRulesOf({ bands }: Database, game: Game, today: number): Promise<number[]> {
  const earlier = Array.from({ length: today - 1 }, (_, index) => index + 1);
  const found = await Promise.all(
    earlier.map((rules) => bands.findOne({ board: namesUnder(game, rules) }, ID_ONLY)),
  );
  return earlier.filter((_, index) => found[index]);
}
