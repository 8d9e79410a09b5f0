// Running other programs, and telling the user what is going on. Progress goes to standard error, so
// that a command's own output can be piped.

import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, string | undefined>} Environment */
/** @typedef {{ cwd?: string, env?: Environment }} Place */

export const projectRoot = path.resolve(fileURLToPath(import.meta.url), '../../..');

/** A failure that its message explains in full, so it is shown without a stack trace. */
export class Failure extends Error {
  /** @param {string} message */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** @param {string} text */
export function announce(text) {
  process.stderr.write(`\n== ${text}\n`);
}

/** @param {string} text */
export function note(text) {
  process.stderr.write(`   ${text}\n`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The first of `names` that is on the PATH.
 * @param {string[]} names
 * @param {Environment} env
 */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(isProgram);
}

/**
 * @param {string[]} names
 * @param {Environment} env
 */
export function requirePrograms(names, env = process.env) {
  const missing = names.filter((name) => !findProgram([name], env));
  if (missing.length > 0) {
    throw new Failure(`Not found on the PATH: ${missing.join(', ')}. Install as docs/setup.md describes.`);
  }
}

/**
 * The status that a shell would report for `child`.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
export function exitStatus(child) {
  return new Promise((resolve, reject) => {
    child.once('error', (error) => {
      reject(new Failure(`Could not run ${child.spawnfile}: ${error.message}`));
    });
    child.once('close', (code, signal) => {
      resolve(signal ? 128 + os.constants.signals[signal] : (code ?? 1));
    });
  });
}

/**
 * Runs one step of a command, showing its output as progress, less the lines that match `hide`.
 * @param {string} program
 * @param {string[]} args
 * @param {Place & { hide?: RegExp }} options
 */
export async function run(program, args, { cwd = projectRoot, env = process.env, hide } = {}) {
  const output = hide ? 'pipe' : process.stderr.fd;
  const child = spawn(program, args, { cwd, env, stdio: ['inherit', output, output] });
  for (const input of [child.stdout, child.stderr]) {
    if (!input) continue;
    createInterface({ input }).on('line', (line) => {
      if (!hide?.test(line)) process.stderr.write(`${line}\n`);
    });
  }
  const status = await exitStatus(child);
  if (status !== 0) {
    throw new Failure(`${path.basename(program)} failed with status ${status}; its own message is above.`);
  }
}

/**
 * Gives the terminal to a program, passes on a request to stop, and returns its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} place
 */
export async function handOver(program, args, { cwd = projectRoot, env = process.env } = {}) {
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  return exitStatus(child);
}

/**
 * What a program prints, or undefined if it fails or does not exist.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} place
 */
export function capture(program, args, { cwd = projectRoot, env = process.env } = {}) {
  const result = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a script's body and turns its outcome into the exit status.
 * @param {() => Promise<number> | Promise<void>} body
 */
export async function main(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    process.stderr.write(`\n${error.message}\n`);
    process.exitCode = error.exitCode;
  }
}
