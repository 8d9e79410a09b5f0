import path from 'node:path';
import { handOver, main } from '../setup/process.js';
import { build, buildFolder } from '../scripts/cmake.ts';

await main(async () => {
  await build('native', 'sim');
  // File names in the arguments are relative to where npm was called.
  return handOver(path.join(buildFolder('native'), 'sim'), process.argv.slice(2), {
    cwd: process.env.INIT_CWD,
  });
});
