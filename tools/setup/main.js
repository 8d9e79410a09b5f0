// Every npm script starts here: install whatever the command needs, then run it inside the toolchain.
// This folder runs on Node 20 before any package is installed, so it is plain JavaScript without
// dependencies, typed through JSDoc.

import path from 'node:path';
import { prepareChromium, prepareEngines } from './browsers.js';
import { chooseFolder, withLock } from './folder.js';
import { preparePackages } from './packages.js';
import { Failure, handOver, main, projectRoot } from './process.js';
import { prepareSdl } from './sdl.js';
import { prepareApart, preparePyTorch, prepareToolchain } from './toolchain.js';

/** @typedef {'packages' | 'sdl' | 'chromium' | 'engines' | 'tidy' | 'mongod' | 'pytorch'} Need */

/** @type {Need[]} */
const SITE = ['packages', 'sdl'];
/** @type {Need[]} */
const SITE_AND_BROWSER = [...SITE, 'chromium'];

/**
 * What each script in tools/commands needs beyond the compilers.
 * @type {Map<string, Need[]>}
 */
const COMMANDS = new Map([
  ['start', SITE],
  ['build', SITE],
  ['board', process.env.MONGODB_URI ? SITE : [...SITE, 'mongod']],
  ['board --build', SITE],
  ['test', [...SITE_AND_BROWSER, 'tidy', 'mongod']],
  ['test --long', [...SITE_AND_BROWSER, 'engines', 'mongod']],
  ['engines', [...SITE, 'engines']],
  ['bench', [...SITE_AND_BROWSER, 'mongod']],
  ['shots', SITE_AND_BROWSER],
  ['tool', [...SITE_AND_BROWSER, 'mongod']],
  ['lint', [...SITE, 'tidy']],
  ['format', ['packages']],
  ['fuzz', []],
  ['sim', []],
  ['train', ['pytorch']],
]);

/**
 * @param {string} folder
 * @param {Need[]} needs
 */
async function prepare(folder, needs) {
  const toolchain = await prepareToolchain(folder, process.env);
  if (needs.includes('packages')) await preparePackages(projectRoot, toolchain.env);
  if (needs.includes('sdl')) toolchain.env = await prepareSdl(folder, toolchain.env);
  if (needs.includes('chromium')) toolchain.env = await prepareChromium(toolchain.env);
  if (needs.includes('engines')) toolchain.env = await prepareEngines(toolchain.env);
  if (needs.includes('engines')) toolchain.env = await prepareApart(folder, toolchain.env, 'GECKODRIVER');
  if (needs.includes('tidy')) toolchain.env = await prepareApart(folder, toolchain.env, 'CLANG_TIDY');
  if (needs.includes('mongod')) toolchain.env = await prepareApart(folder, toolchain.env, 'MONGOD');
  if (needs.includes('pytorch')) toolchain.env = await preparePyTorch(folder, toolchain.env);
  return toolchain;
}

await main(async () => {
  const [command = '', ...args] = process.argv.slice(2);
  const needs = COMMANDS.get(`${command} ${args[0] ?? ''}`) ?? COMMANDS.get(command);
  if (!needs) throw new Failure(`The commands are: ${[...COMMANDS.keys()].join(', ')}.`, 2);

  const folder = chooseFolder(projectRoot, process.env);
  const { node, env } = await withLock(folder, () => prepare(folder, needs));
  const PATH = [path.join(projectRoot, 'node_modules', '.bin'), env.PATH].join(path.delimiter);
  const script = path.join(projectRoot, 'tools', 'commands', `${command}.ts`);
  return handOver(node, [script, ...args], { env: { ...env, PATH } });
});
