import { Failure, main } from '../setup/process.js';
import { build } from '../scripts/cmake.ts';
import { ENGINES, engineStage } from '../scripts/engines.ts';
import { BAD_INPUT, parseOptions } from '../scripts/options.ts';
import { buildSite } from '../scripts/site.ts';
import { runStages, summarise } from '../scripts/stages.ts';

await main(async () => {
  const { positionals } = parseOptions(`npm run test:engines -- [${ENGINES.join(' | ')}]`, {
    options: {},
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !ENGINES.includes(name));
  if (unknown !== undefined)
    throw new Failure(`There is no engine "${unknown}". Choose ${ENGINES.join(' or ')}.`, BAD_INPUT);

  const chosen = positionals.length > 0 ? positionals : ENGINES;
  const outcomes = await runStages([
    { name: 'site', run: buildSite },
    { name: 'simulator', run: () => build('native', 'sim') },
    ...chosen.map((engine) => engineStage(engine, ['site', 'simulator'])),
  ]);
  return summarise(outcomes);
});
