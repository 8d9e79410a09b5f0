// A rank is a sum of counts, one for each better merit. They are kept in bands, so it takes a few small
// documents however many entries a board has.

import type { Database } from './database.ts';
import { placesWith } from './places.ts';

const BAND_WIDTH = 256;

const bandOf = (merit: number) => Math.floor(merit / BAND_WIDTH);
const idOf = (board: string, band: number) => `${board} ${band}`;
const sum = (counts: number[]) => counts.reduce((all, count) => all + count, 0);

/**
 * Counts afresh, and never adds or subtracts, so it may be repeated or cut short. Of recounts that overlap, the
 * last to begin stands: it has seen every change that came before any of them.
 */
export async function recount({ bands, entries }: Database, board: string, merit: number): Promise<void> {
  const [band, offset] = [bandOf(merit), merit % BAND_WIDTH];
  const _id = idOf(board, band);
  const row = await bands.findOneAndUpdate(
    { _id },
    { $inc: { [`begun.${offset}`]: 1 }, $setOnInsert: { board, band } },
    { upsert: true, returnDocument: 'after', projection: { [`begun.${offset}`]: 1 } },
  );
  const turn = row?.begun[offset];
  const count = await entries.countDocuments({ board, place: placesWith(merit) });
  const others = { $subtract: [{ $ifNull: ['$total', 0] }, { $ifNull: [`$counts.${offset}`, 0] }] };
  await bands.updateOne({ _id, [`written.${offset}`]: { $not: { $gte: turn } } }, [
    { $set: { total: { $add: [others, count] }, [`counts.${offset}`]: count, [`written.${offset}`]: turn } },
  ]);
}

export interface Ranks {
  total: number;
  /** For one of the merits that were asked about. */
  of(merit: number): number;
}

export async function ranksOn({ bands }: Database, board: string, merits: number[]): Promise<Ranks> {
  const ids = [...new Set(merits.map((merit) => idOf(board, bandOf(merit))))];
  const [all, near] = await Promise.all([
    bands.find({ board }, { projection: { _id: 0, band: 1, total: 1 }, batchSize: 10_000 }).toArray(),
    bands.find({ _id: { $in: ids } }, { projection: { band: 1, counts: 1 } }).toArray(),
  ]);
  const before = (limit: number) => sum(all.map(({ band, total }) => (band < limit ? (total ?? 0) : 0)));
  const within = (merit: number) => {
    const counts = near.find(({ band }) => band === bandOf(merit))?.counts ?? {};
    let better = 0;
    for (let offset = 0; offset < merit % BAND_WIDTH; offset += 1) better += counts[offset] ?? 0;
    return better;
  };
  return { total: before(Infinity), of: (merit) => 1 + before(bandOf(merit)) + within(merit) };
}
