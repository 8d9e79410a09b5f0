// Runs any program inside the toolchain: npm run tool -- cmake --preset native-dev

import { Failure, handOver, main } from '../setup/process.js';
import { BAD_INPUT } from '../scripts/options.ts';

await main(async () => {
  const [program, ...args] = process.argv.slice(2);
  if (!program) throw new Failure('Usage: npm run tool -- PROGRAM [ARGUMENT]...', BAD_INPUT);
  return handOver(program, args, { cwd: process.env.INIT_CWD });
});
