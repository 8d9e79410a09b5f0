// A database, a server and runs to enter, for the boards' tests in Vitest and in the browser.

import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { MongoClient, type Document } from 'mongodb';
import type { Page, Problem, Receipt } from '../../../tools/board/schemas.ts';
import { startServer } from '../../../tools/board/server.ts';
import { readSettings, type Settings } from '../../../tools/board/settings.ts';
import { startMongod, type Mongod } from '../../../tools/scripts/mongod.ts';
import { exitStatus, projectRoot } from '../../../tools/setup/process.js';

const PATIENCE_MS = 20_000;

export const OPERATOR_KEY = 'the-key-of-a-test-operator';
export const SIM = path.join(projectRoot, 'build/native/sim');

export const sample = (name: string) => readFileSync(path.join(projectRoot, 'tests/data', name), 'utf8');

export class Rig {
  readonly folder = mkdtempSync(path.join(os.tmpdir(), 'board-'));
  mongod!: Mongod;
  private readonly launched: (() => Promise<number>)[] = [];

  /** Again on the same data and port, after `mongod.stop`. */
  async start(): Promise<this> {
    this.mongod = await startMongod(
      path.join(this.folder, 'data'),
      (this.mongod as Mongod | undefined)?.port,
    );
    return this;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.launched.map((stop) => stop()), this.mongod.stop('SIGKILL')]);
    rmSync(this.folder, { recursive: true, force: true });
  }

  freshUri(): string {
    return this.mongod.uri + randomUUID();
  }

  async serve(settings: Partial<Settings> = {}) {
    const { databaseUri = this.freshUri() } = settings;
    const usual = {
      ...readSettings(['--port', '0'], {}),
      workers: 1,
      rateScale: 1000,
      operatorKey: OPERATOR_KEY,
    };
    const server = await startServer({ ...usual, ...settings, databaseUri });
    return { ...server, databaseUri, api: new Api(server.url) };
  }

  /** A server in a process of its own, run from the project or from a copy of it. `stop` ends it too. */
  async launch(uri: string, cwd = projectRoot) {
    const child = spawn(process.execPath, ['tools/board/main.ts'], {
      cwd,
      env: { MONGODB_URI: uri, PORT: '0', BOARD_RATE_SCALE: '1000' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = exitStatus(child);
    const stop = (signal: NodeJS.Signals = 'SIGKILL') => {
      child.kill(signal);
      return ended;
    };
    this.launched.push(stop);
    const said = String(await Promise.race([once(child.stdout, 'data'), ended]));
    const url = /http:\S+/.exec(said)?.[0];
    if (!url) throw new Error(`The server did not start: ${said}`);
    child.stdout.resume();
    return { uri, api: new Api(url), stop };
  }

  /** A replay that the simulator's bot has played. */
  record(seed: number | string, ...options: string[]): string {
    const file = path.join(this.folder, 'replay.json');
    execFileSync(SIM, [
      'firelight',
      'record',
      '--seed',
      String(seed),
      '--bot',
      'best',
      '--out',
      file,
      ...options,
    ]);
    return readFileSync(file, 'utf8');
  }
}

/** Every document of every collection. */
export async function contentsOf(uri: string): Promise<Record<string, Document[]>> {
  const client = new MongoClient(uri);
  try {
    const collections = await client.db().collections();
    const all = collections.map(async (each) => [each.collectionName, await each.find().toArray()] as const);
    return Object.fromEntries(await Promise.all(all));
  } finally {
    await client.close();
  }
}

export class Api {
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller knows the route's answer
  async ask<Body = object>(method: string, route: string, code?: string, body?: unknown) {
    const response = await fetch(this.url + route, {
      method,
      headers: {
        ...(code ? { authorization: `Bearer ${code}` } : {}),
        ...(body === undefined ? {} : { 'content-type': 'application/json' }),
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: JSON.parse(text || '{}') as Body & Partial<Problem>,
    };
  }

  async join(initials = 'ASH'): Promise<string> {
    return (await this.ask<{ code: string }>('POST', '/v1/accounts', undefined, { initials })).body.code;
  }

  enter(code: string | undefined, replay: unknown, more = {}) {
    return this.ask<Receipt>('POST', '/v1/entries', code, { replay, ...more });
  }

  async page(board = 'firelight', code?: string): Promise<Page> {
    return (await this.ask<Page>('GET', `/v1/boards/${board}`, code)).body;
  }
}

const sorted = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A stored file with a change, and a checksum to match, as a cheat would make it. */
export function edited(text: string, edit: (file: Replay) => unknown): string {
  const file = { ...(JSON.parse(text) as Replay), checksum: undefined };
  edit(file);
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(JSON.stringify(file, sorted)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return JSON.stringify({ ...file, checksum: hash.toString(16).padStart(16, '0') });
}

export interface Replay {
  seed: string;
  rules: number;
  staged: boolean;
  by_bot: boolean;
  slowed?: { speed_percent: number };
  tuning: { score: { survived: number } };
  commands: { tick: number; command: string }[];
  snapshots: unknown[];
  verdict: { outcome: string; score: number; ticks: number; hash: string };
}

export const verdictOf = (replay: string) => (JSON.parse(replay) as Replay).verdict;

/** As src/firelight/records/tonight.hpp makes it. */
export function dailySeed(date: string): string {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(`firelight:${date}`)) hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return String((BigInt(date.replaceAll('-', '')) << 32n) | BigInt(hash));
}
