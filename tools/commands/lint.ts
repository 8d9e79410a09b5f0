import { main } from '../setup/process.js';
import { LINTERS, stagesOf } from '../scripts/linters.ts';
import { parseOptions } from '../scripts/options.ts';
import { runStages, summarise } from '../scripts/stages.ts';

await main(async () => {
  const { positionals } = parseOptions('npm run lint -- [FILE OR FOLDER]...', { allowPositionals: true });
  return summarise(await runStages(stagesOf(LINTERS, positionals)));
});
