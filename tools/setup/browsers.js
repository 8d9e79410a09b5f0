// Finds or installs the browsers that the tests, benchmarks and screenshots drive.

import path from 'node:path';
import { announce, Failure, findProgram, isProgram, messageOf, run } from './process.js';

/** @typedef {import('./process.js').Environment} Environment */

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const MAC_APPLICATIONS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const ADVICE = "Install Chromium or Chrome and put it on the PATH, or set CHROME to the program's path.";

/** Debian's package for each program that the tests in other engines need, with the program's names. */
const ENGINE_PACKAGES = Object.entries({
  'firefox-esr': ['firefox', 'firefox-esr'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
});

/** @param {Environment} env */
function findChromium(env) {
  if (!env.CHROME) return findProgram(NAMES, env) ?? MAC_APPLICATIONS.find(isProgram);
  const chosen = isProgram(env.CHROME) ? path.resolve(env.CHROME) : findProgram([env.CHROME], env);
  if (!chosen) throw new Failure(`CHROME is set to ${env.CHROME}, which is not a program.`);
  return chosen;
}

/**
 * @param {Environment} env
 * @param {string[]} packages
 * @param {string} advice
 */
async function installWithApt(env, packages, advice) {
  announce(`Set-up: ${packages.join(', ')}, through apt`);
  /** @param {string[]} args */
  const apt = (args) =>
    process.getuid?.() === 0 ? run('apt-get', args, { env }) : run('sudo', ['apt-get', ...args], { env });
  try {
    await apt(['update']);
    await apt(['install', '--yes', '--no-install-recommends', ...packages]);
  } catch (error) {
    throw new Failure(`${messageOf(error)}\n${advice}`);
  }
}

/**
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
export async function prepareChromium(env) {
  if (!findChromium(env) && findProgram(['apt-get'], env)) await installWithApt(env, ['chromium'], ADVICE);
  const CHROME = findChromium(env);
  if (!CHROME) throw new Failure(`This command needs a browser. ${ADVICE}`);
  return { ...env, CHROME };
}

/**
 * Firefox, WebKitGTK, and a screen for them. Adds FIREFOX.
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
export async function prepareEngines(env) {
  const missing = () => ENGINE_PACKAGES.filter(([, names]) => !findProgram(names, env)).map(([name]) => name);
  const advice = () => `Install ${missing().join(', ')}, or your system's like of them.`;
  if (missing().length > 0 && findProgram(['apt-get'], env)) await installWithApt(env, missing(), advice());
  if (missing().length > 0) throw new Failure(`This command needs Firefox and WebKitGTK. ${advice()}`);
  return { ...env, FIREFOX: env.FIREFOX ?? findProgram(['firefox', 'firefox-esr'], env) };
}
