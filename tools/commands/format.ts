import { main } from '../setup/process.js';
import { FORMATTERS, stagesOf } from '../scripts/linters.ts';
import { parseOptions } from '../scripts/options.ts';
import { runStages, summarise } from '../scripts/stages.ts';

await main(async () => {
  const { positionals } = parseOptions('npm run format -- [FILE OR FOLDER]...', { allowPositionals: true });
  return summarise(await runStages(stagesOf(FORMATTERS, positionals)));
});
