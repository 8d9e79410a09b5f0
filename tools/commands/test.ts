import { announce, main, run } from '../setup/process.js';
import { build, buildFolder, jobs, type Preset } from '../scripts/cmake.ts';
import { LINTERS, stagesOf } from '../scripts/linters.ts';
import { parseOptions } from '../scripts/options.ts';
import { buildSite } from '../scripts/site.ts';
import { runStages, summarise } from '../scripts/stages.ts';

// cmake/tests.cmake registers the long tests under a configuration and a label of that name.
const ONLY_LONG = ['--build-config', 'long', '--label-regex', 'long'];

async function ctest(preset: Preset, selection: string[]): Promise<void> {
  announce(`Testing the ${preset} build`);
  const manner = ['--output-on-failure', '--no-tests=error', '--parallel', String(jobs())];
  await run('ctest', ['--test-dir', buildFolder(preset), ...manner, ...selection]);
}

await main(async () => {
  const { values } = parseOptions('npm test, or npm run test:long', {
    options: { long: { type: 'boolean' } },
  });
  const selection = values.long ? ONLY_LONG : [];

  const outcomes = await runStages([
    { name: 'site', run: buildSite },
    { name: 'native build', run: () => build('native') },
    { name: 'sanitizer build', run: () => build('sanitize') },
    ...(values.long ? [] : stagesOf(LINTERS)),
    { name: 'sanitizer tests', needs: ['sanitizer build'], run: () => ctest('sanitize', selection) },
    { name: 'tests', needs: ['site', 'native build'], run: () => ctest('native', selection) },
  ]);
  return summarise(outcomes);
});
