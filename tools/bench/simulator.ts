import path from 'node:path';
import { buildFolder } from '../scripts/cmake.ts';
import { capture, Failure } from '../setup/process.js';
import type { Figure } from './figures.ts';

const MEASURE =
  'firelight measure --bot strong --difficulty normal --nights 1 --runs 1000 --seed 1 --threads 1';

export function measureSimulator(): Figure[] {
  const output = capture(path.join(buildFolder('native'), 'sim'), [...MEASURE.split(' '), '--json']);
  if (!output) throw new Failure(`The simulator failed. To see why: npm run sim -- ${MEASURE}`);
  const { dawns, ticks, seconds } = JSON.parse(output) as { dawns: number[]; ticks: number; seconds: number };
  return [
    { name: 'Simulator with the strong bot, one thread', value: ticks / seconds, unit: 'ticks/s' },
    {
      name: "The strong bot's dawns in 1,000 nights",
      value: 100 * (dawns[0] ?? NaN),
      unit: '%',
      decimals: 1,
      atLeast: 85,
    },
  ];
}
