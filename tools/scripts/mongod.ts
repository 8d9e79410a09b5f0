// A MongoDB of the project's own, on the loopback address.

import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { exitStatus, Failure, findProgram } from '../setup/process.js';
import { freePort } from './server.ts';

export interface Mongod {
  /** It names no database. */
  uri: string;
  port: number;
  /** With SIGKILL, it has no chance to write anything more. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts it on the data in `folder`, and waits until it takes connections. */
export async function startMongod(folder: string, port?: number): Promise<Mongod> {
  const program = process.env.MONGOD ?? findProgram(['mongod']);
  if (!program)
    throw new Failure('There is no mongod. Put one on the PATH or in MONGOD, or install micromamba.');
  mkdirSync(folder, { recursive: true });
  port ??= await freePort();
  const place = ['--dbpath', folder, '--port', String(port), '--bind_ip', '127.0.0.1', '--nounixsocket'];
  const child = spawn(program, [...place, '--wiredTigerCacheSizeGB', '1'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = exitStatus(child);
  const abandon = () => child.kill();
  process.once('exit', abandon);

  const errors: string[] = [];
  const ready = new Promise<'ready'>((resolve) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (line.includes('"Waiting for connections"')) resolve('ready');
      if (/"s":"[EF]"/.test(line) && errors.length < 3) errors.push(line);
    });
  });
  const status = await Promise.race([ready, ended]);
  if (status !== 'ready') throw new Failure([`mongod stopped with status ${status}.`, ...errors].join('\n'));
  return {
    uri: `mongodb://127.0.0.1:${port}/`,
    port,
    stop: async (signal) => {
      process.off('exit', abandon);
      child.kill(signal);
      await ended;
    },
  };
}
