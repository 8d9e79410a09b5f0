import os from 'node:os';
import { measureAfterglass } from '../bench/afterglass-page.ts';
import { buildSaves, measureSaves } from '../bench/afterglass-saves.ts';
import { buildBoard, measureBoard } from '../bench/board.ts';
import { measureKeys } from '../bench/candles-keys.ts';
import { measureCandles } from '../bench/candles-page.ts';
import { measureDownload } from '../bench/download.ts';
import { describeFigure, meetsBudget, type Figure } from '../bench/figures.ts';
import { measureFiles } from '../bench/files.ts';
import { measureGameNet } from '../bench/gamenet.ts';
import { measurePage } from '../bench/page.ts';
import { buildSimulators, measureSimulator } from '../bench/simulator.ts';
import { measureSoak } from '../bench/soak.ts';
import { BAD_INPUT, parseOptions } from '../scripts/options.ts';
import { buildSite, siteFolder } from '../scripts/site.ts';
import { announce, Failure, main } from '../setup/process.js';

interface Benchmark {
  name: string;
  prepare: () => Promise<void>;
  measure: () => Figure[] | Promise<Figure[]>;
}

const BENCHMARKS: Benchmark[] = [
  { name: 'download', prepare: buildSite, measure: () => measureDownload(siteFolder) },
  { name: 'page', prepare: buildSite, measure: () => measurePage(siteFolder) },
  { name: 'candles-page', prepare: buildSite, measure: () => measureCandles(siteFolder) },
  { name: 'gamenet', prepare: buildSite, measure: () => measureGameNet(siteFolder) },
  { name: 'candles-keys', prepare: buildSite, measure: () => measureKeys(siteFolder) },
  { name: 'afterglass-page', prepare: buildSite, measure: () => measureAfterglass(siteFolder) },
  { name: 'afterglass-saves', prepare: buildSaves, measure: measureSaves },
  { name: 'soak', prepare: buildSite, measure: () => measureSoak(siteFolder) },
  { name: 'files', prepare: buildSite, measure: () => measureFiles(siteFolder) },
  { name: 'board', prepare: buildBoard, measure: measureBoard },
  { name: 'simulator', prepare: buildSimulators, measure: measureSimulator },
];

function chooseBenchmarks(): Benchmark[] {
  const names = BENCHMARKS.map(({ name }) => name);
  const usage = `npm run bench -- [${names.join(' | ')}]...`;
  const { positionals } = parseOptions(usage, { allowPositionals: true });
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}".\nUsage: ${usage}`, BAD_INPUT);
  return BENCHMARKS.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
}

function describeMachine(): string {
  const load = os.loadavg()[0]?.toFixed(1) ?? 'unknown';
  return `${os.cpus()[0]?.model ?? os.arch()}, ${os.availableParallelism()} cores, load ${load}`;
}

await main(async () => {
  const chosen = chooseBenchmarks();
  for (const prepare of new Set(chosen.map((benchmark) => benchmark.prepare))) await prepare();

  const figures: Figure[] = [];
  for (const { name, measure } of chosen) {
    announce(`Measuring the ${name}`);
    figures.push(...(await measure()));
  }
  console.log(['', describeMachine(), '', ...figures.map(describeFigure)].join('\n'));
  return figures.every(meetsBudget) ? 0 : 1;
});
