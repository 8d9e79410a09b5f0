import path from 'node:path';
import { Failure, handOver, main, projectRoot } from '../setup/process.js';
import { build, buildFolder } from '../scripts/cmake.ts';
import { BAD_INPUT } from '../scripts/options.ts';

const USAGE = 'Usage: npm run train -- nightmare|gamenet [OPTIONS], each of which takes --help';

/** The C++ games that each trainer learns from. */
const GAMES = new Map([
  ['nightmare', 'league'],
  ['gamenet', 'school'],
]);

await main(async () => {
  const [model = '', ...args] = process.argv.slice(2);
  const games = GAMES.get(model);
  if (!games) throw new Failure(USAGE, model === '--help' ? 0 : BAD_INPUT);

  await build('train', `${games}_module`);
  const env = {
    ...process.env,
    [`${games.toUpperCase()}_MODULE`]: path.join(buildFolder('train'), `${games}.so`),
    PYTHONPATH: path.join(projectRoot, 'tools', 'train'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  // File names in the arguments are relative to where npm was called, but modules are never taken from there.
  const python = process.env.FIRELIGHT_PYTHON ?? 'python3';
  return handOver(python, ['-P', '-s', '-m', model, ...args], { cwd: process.env.INIT_CWD, env });
});
