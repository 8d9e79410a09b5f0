import path from 'node:path';
import { Failure, handOver, main, projectRoot } from '../setup/process.js';
import { build, buildFolder } from '../scripts/cmake.ts';
import { BAD_INPUT } from '../scripts/options.ts';

const USAGE = 'Usage: npm run train -- nightmare [OPTIONS], which takes --help';

await main(async () => {
  const [model, ...args] = process.argv.slice(2);
  if (model !== 'nightmare') throw new Failure(USAGE, model === '--help' ? 0 : BAD_INPUT);

  await build('train', 'league_module');
  const env = {
    ...process.env,
    LEAGUE_MODULE: path.join(buildFolder('train'), 'league.so'),
    PYTHONPATH: path.join(projectRoot, 'tools', 'train'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  // File names in the arguments are relative to where npm was called, but modules are never taken from there.
  const python = process.env.FIRELIGHT_PYTHON ?? 'python3';
  return handOver(python, ['-P', '-s', '-m', model, ...args], { cwd: process.env.INIT_CWD, env });
});
