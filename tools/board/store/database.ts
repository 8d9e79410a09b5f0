// What is stored. No write spans two documents, so any MongoDB will do, with or without replicas.

import {
  MongoClient,
  MongoServerError,
  type Binary,
  type Collection,
  type ObjectId,
  type WriteConcernSettings,
} from 'mongodb';

export interface AccountRow {
  _id: ObjectId;
  codeHash: string;
  initials: string;
  /** A progress file, and how often it has been written. */
  progress?: string;
  revision: number;
  /** It is being deleted. */
  leaving?: true;
}

/** What a board shows of a run. */
export interface Result {
  run: string;
  /** See places.ts. */
  merit: number;
  place: string;
  score: number;
  outcome: string;
  nights: number;
  at: number;
  /** The board's name again, if the run may hold its record. */
  contends?: string;
}

/** Each run that has ever been entered, so that none is entered twice. */
export interface RunRow {
  _id: string;
  /** Absent once the operator has removed it. */
  account?: ObjectId;
  board: string;
  /** This and the gzipped replay go once its player has done better, unless it is their best finish. */
  result?: Result;
  replay?: Binary;
  /** It has yet to be put on its board. */
  pending?: true;
}

/** An account's best on a board. */
export interface EntryRow extends Partial<Result> {
  _id: string;
  board: string;
  account: ObjectId;
  /** The merits whose counts its changes have outdated. */
  uncounted?: number[];
  /** New with each change. */
  change: ObjectId;
}

/** How many entries have each of a band of merits. The maps go by a merit's offset in the band. */
export interface BandRow {
  _id: string;
  board: string;
  band: number;
  total?: number;
  counts?: Record<string, number>;
  /** How many recounts have begun, and which of them wrote the count. */
  begun: Record<string, number>;
  written?: Record<string, number>;
}

export interface Database {
  accounts: Collection<AccountRow>;
  runs: Collection<RunRow>;
  entries: Collection<EntryRow>;
  bands: Collection<BandRow>;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

export const ID_ONLY = { projection: { _id: 1 } };

const USUAL_NAME = 'firelight';
const DUPLICATE_KEY = 11000;

export const isDuplicate = (thrown: unknown) =>
  thrown instanceof MongoServerError && thrown.code === DUPLICATE_KEY;

const where = (field: string) => ({
  key: { [field]: 1 },
  partialFilterExpression: { [field]: { $exists: true } },
});

function makeIndexes({ accounts, runs, entries, bands }: Database): Promise<unknown> {
  return Promise.all([
    accounts.createIndexes([{ key: { codeHash: 1 }, unique: true }, where('leaving')]),
    runs.createIndexes([
      { key: { account: 1, board: 1 } },
      { key: { 'result.contends': 1, 'result.place': 1 } },
      where('pending'),
    ]),
    entries.createIndexes([{ key: { board: 1, place: 1 } }, { key: { account: 1 } }, where('uncounted')]),
    bands.createIndexes([{ key: { board: 1, band: 1, total: 1 } }]),
  ]);
}

/**
 * Each step relies on the one before, so each must be on disk before the next begins. A lone MongoDB 8.0 that is
 * asked for a majority answers before its journal is written, whatever `journal` says, and a crash loses that write.
 */
async function durably(client: MongoClient): Promise<WriteConcernSettings> {
  const hello = await client.db().admin().command({ hello: 1 });
  const replicated = 'setName' in hello || hello.msg === 'isdbgrid';
  return { w: replicated ? 'majority' : 1, journal: true };
}

export async function openDatabase(uri: string): Promise<Database> {
  const client = new MongoClient(uri, {
    readPreference: 'primary',
    serverSelectionTimeoutMS: 3000,
    socketTimeoutMS: 20_000,
    ignoreUndefined: true,
  });
  try {
    const named = /^[^/]+\/\/[^/]+\/[^?]/.test(uri);
    const db = client.db(named ? undefined : USUAL_NAME, { writeConcern: await durably(client) });
    const database: Database = {
      accounts: db.collection('accounts'),
      runs: db.collection('runs'),
      entries: db.collection('entries'),
      bands: db.collection('bands'),
      ping: () => db.command({ ping: 1 }),
      close: () => client.close(),
    };
    await makeIndexes(database);
    return database;
  } catch (thrown) {
    await client.close();
    throw thrown;
  }
}
