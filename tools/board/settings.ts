// What the server is told as it starts. docs/board-server.md lists it all.

import os from 'node:os';
import path from 'node:path';
import { BAD_INPUT, parseOptions, parsePort } from '../scripts/options.ts';
import { Failure, projectRoot, type Environment } from '../setup/process.js';

const USAGE = 'npm run board -- [--port N] [--host ADDRESS] [--accept-tests], or npm run board -- --build';
const USUAL_PORT = '8787';
const SHORTEST_OPERATOR_KEY = 20;

export interface Settings {
  host: string;
  port: number;
  databaseUri: string | undefined;
  /** Ranks the runs of a page that has `?test`. */
  acceptTests: boolean;
  /** Without it, nobody can remove an entry. */
  operatorKey: string | undefined;
  /** The balancers whose X-Forwarded-For is believed. */
  proxies: string | false;
  /** Multiplies every limit on requests. */
  rateScale: number;
  workers: number;
  refereeFile: string;
}

function countIn(env: Environment, name: string, usual: number): number {
  const text = env[name];
  if (!text) return usual;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Failure(`${name} is "${text}". It must be a whole number from 1 up.`, BAD_INPUT);
}

export function readSettings(args = process.argv.slice(2), env: Environment = process.env): Settings {
  const options = {
    port: { type: 'string' },
    host: { type: 'string', default: '127.0.0.1' },
    'accept-tests': { type: 'boolean', default: false },
  } as const;
  const { values } = parseOptions(USAGE, { options }, args);
  const operatorKey = env.BOARD_OPERATOR_KEY || undefined;
  if (operatorKey && (operatorKey.length < SHORTEST_OPERATOR_KEY || !/^[!-~]+$/.test(operatorKey))) {
    const wanted = `${SHORTEST_OPERATOR_KEY} or more ASCII characters, and no space`;
    throw new Failure(`BOARD_OPERATOR_KEY must have ${wanted}.`, BAD_INPUT);
  }
  return {
    host: values.host,
    port: parsePort(values.port ?? (env.PORT || USUAL_PORT)),
    databaseUri: env.MONGODB_URI || undefined,
    acceptTests: values['accept-tests'],
    operatorKey,
    proxies: env.BOARD_PROXIES || false,
    rateScale: countIn(env, 'BOARD_RATE_SCALE', 1),
    workers: countIn(env, 'BOARD_WORKERS', os.availableParallelism()),
    refereeFile: path.join(projectRoot, 'build', 'web', 'referee.wasm'),
  };
}
