// The folder that holds the toolchain, and the bookkeeping that makes installing it safe to repeat,
// to interrupt and to start twice.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { announce, Failure, messageOf, note } from './process.js';

// conda's compilers and Emscripten's list of local ports split their own paths at these.
const UNSAFE_IN_PATH = /[\s,'"]/;
const LOCK_RETRY_MS = 500;

/**
 * @param {string} root the project's folder
 * @param {import('./process.js').Environment} env
 */
export function chooseFolder(root, env) {
  const cache = env.XDG_CACHE_HOME || (env.HOME && path.join(env.HOME, '.cache'));
  const candidates = env.FIRELIGHT_TOOLCHAIN
    ? [path.resolve(env.FIRELIGHT_TOOLCHAIN)]
    : [path.join(root, '.toolchain'), ...(cache ? [path.join(cache, 'firelight', 'toolchain')] : [])];
  const folder = candidates.find((candidate) => !UNSAFE_IN_PATH.test(candidate));
  if (folder) return folder;
  throw new Failure(
    `The compilers cannot work from ${candidates.join(' or ')}. ` +
      'Set FIRELIGHT_TOOLCHAIN to a folder with no space, comma or quote in its path.',
  );
}

/** @param {string} file */
export function readIfPresent(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/**
 * One part of the toolchain, which lives in the subfolder `name`.
 * @typedef {object} Step
 * @property {string} name
 * @property {string} title
 * @property {string[]} inputs everything that decides what gets installed
 * @property {(destination: string) => Promise<void>} install
 */

/**
 * @param {string} folder
 * @param {Step} step
 */
function receiptOf(folder, step) {
  // The folder is part of the receipt because installed programs remember where they were put.
  return { file: path.join(folder, `${step.name}.done`), text: [folder, ...step.inputs, ''].join('\n') };
}

/**
 * Installs a step unless its receipt shows that it is done. The receipt is written last, so whatever
 * an interrupted run left behind is cleared away and installed again.
 * @param {string} folder
 * @param {Step} step
 */
export async function installOnce(folder, step) {
  const destination = path.join(folder, step.name);
  const receipt = receiptOf(folder, step);
  const lastReceipt = readIfPresent(receipt.file);
  if (lastReceipt === receipt.text && existsSync(destination)) return destination;
  if (lastReceipt === undefined && existsSync(destination)) {
    throw new Failure(`${destination} was not made by this set-up. Move it, or change FIRELIGHT_TOOLCHAIN.`);
  }

  announce(`Set-up: ${step.title}`);
  note(`into ${destination}`);
  writeFileSync(receipt.file, '');
  rmSync(destination, { recursive: true, force: true });
  await step.install(destination);
  writeFileSync(receipt.file, receipt.text);
  return destination;
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/** @param {string} lock */
function tryToLock(lock) {
  try {
    mkdirSync(path.dirname(lock), { recursive: true });
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (existsSync(lock)) return false;
    throw new Failure(`Cannot write the toolchain (${messageOf(error)}). Set FIRELIGHT_TOOLCHAIN.`);
  }
}

/**
 * Runs `work` while no other set-up is using the folder.
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 */
export async function withLock(folder, work) {
  const lock = path.join(folder, 'lock');
  let explained = false;
  while (!tryToLock(lock)) {
    await sleep(LOCK_RETRY_MS);
    const holder = readIfPresent(lock);
    if (holder === undefined) continue;
    if (!isRunning(Number(holder))) {
      rmSync(lock, { force: true });
    } else if (!explained) {
      note(`Waiting for another set-up (process ${holder}). If there is none, delete ${lock}.`);
      explained = true;
    }
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}
