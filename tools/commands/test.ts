import { describeFigure, meetsBudget } from '../bench/figures.ts';
import { measureSoak } from '../bench/soak.ts';
import { announce, Failure, main, run } from '../setup/process.js';
import { build, buildFolder, jobs, type Preset } from '../scripts/cmake.ts';
import { ENGINES, engineStage } from '../scripts/engines.ts';
import { fuzz, readerNames } from '../scripts/fuzzing.ts';
import { LINTERS, stagesOf } from '../scripts/linters.ts';
import { parseOptions } from '../scripts/options.ts';
import { buildSite, siteFolder } from '../scripts/site.ts';
import { runStages, summarise, type Stage } from '../scripts/stages.ts';

// cmake/tests.cmake registers the long tests under a configuration and a label of that name.
const ONLY_LONG = ['--build-config', 'long', '--label-regex', 'long'];

const MINUTES_OF_FUZZING = 0.25;

async function fuzzBriefly(): Promise<void> {
  await build('fuzz', 'fuzzer');
  await fuzz(readerNames(), MINUTES_OF_FUZZING);
}

async function ctest(preset: Preset, selection: string[]): Promise<void> {
  announce(`Testing the ${preset} build`);
  const manner = ['--output-on-failure', '--no-tests=error', '--parallel', String(jobs())];
  await run('ctest', ['--test-dir', buildFolder(preset), ...manner, ...selection]);
}

async function soak(): Promise<void> {
  announce('Playing two hours of each game');
  const figures = await measureSoak(siteFolder);
  console.log(figures.map(describeFigure).join('\n'));
  if (!figures.every(meetsBudget)) throw new Failure('A page has grown.');
}

const AFTER_LONG_TESTS: Stage[] = [
  ...ENGINES.map((engine) => engineStage(engine, ['site', 'native build'])),
  { name: 'soak', needs: ['site'], run: soak },
];

await main(async () => {
  const { values } = parseOptions('npm test, or npm run test:long', {
    options: { long: { type: 'boolean' } },
  });
  const selection = values.long ? ONLY_LONG : [];

  const outcomes = await runStages([
    { name: 'site', run: buildSite },
    { name: 'native build', run: () => build('native') },
    { name: 'sanitizer build', run: () => build('sanitize') },
    ...(values.long ? [{ name: 'fuzzing', run: fuzzBriefly }] : stagesOf(LINTERS)),
    { name: 'sanitizer tests', needs: ['sanitizer build'], run: () => ctest('sanitize', selection) },
    { name: 'tests', needs: ['site', 'native build'], run: () => ctest('native', selection) },
    ...(values.long ? AFTER_LONG_TESTS : []),
  ]);
  return summarise(outcomes);
});
