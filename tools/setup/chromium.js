// Finds or installs the browser that the tests, benchmarks and screenshots drive.

import path from 'node:path';
import { announce, Failure, findProgram, isProgram, messageOf, run } from './process.js';

/** @typedef {import('./process.js').Environment} Environment */

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const MAC_APPLICATIONS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const ADVICE = "Install Chromium or Chrome and put it on the PATH, or set CHROME to the program's path.";

/** @param {Environment} env */
function findChromium(env) {
  if (!env.CHROME) return findProgram(NAMES, env) ?? MAC_APPLICATIONS.find(isProgram);
  const chosen = isProgram(env.CHROME) ? path.resolve(env.CHROME) : findProgram([env.CHROME], env);
  if (!chosen) throw new Failure(`CHROME is set to ${env.CHROME}, which is not a program.`);
  return chosen;
}

/** @param {Environment} env */
async function installWithApt(env) {
  announce('Set-up: Chromium, through apt');
  /** @param {string[]} args */
  const apt = (args) =>
    process.getuid?.() === 0 ? run('apt-get', args, { env }) : run('sudo', ['apt-get', ...args], { env });
  try {
    await apt(['update']);
    await apt(['install', '--yes', '--no-install-recommends', 'chromium']);
  } catch (error) {
    throw new Failure(`${messageOf(error)}\n${ADVICE}`);
  }
}

/**
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
export async function prepareChromium(env) {
  if (!findChromium(env) && findProgram(['apt-get'], env)) await installWithApt(env);
  const CHROME = findChromium(env);
  if (!CHROME) throw new Failure(`This command needs a browser. ${ADVICE}`);
  return { ...env, CHROME };
}
