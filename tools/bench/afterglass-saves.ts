// The size of a keep's files as it ages, and the time that they take in WebAssembly.

import path from 'node:path';
import { build, buildFolder } from '../scripts/cmake.ts';
import { capture, Failure } from '../setup/process.js';
import type { Figure } from './figures.ts';

const PROGRAM = 'bench_afterglass_saves';
/** Three slots and their spares must fit in 5 MB. */
const LARGEST_SAVE_KB = 750;

export const buildSaves = () => build('web', PROGRAM);

/** Reads the table that afterglass_saves.cpp prints. */
export function savesFigures(table: string): Figure[] {
  const time = { unit: 'ms', decimals: 1 };
  const [, ...rows] = table.trim().split('\n');
  return rows.flatMap((row) => {
    const cells = row.trim().split(/ +/);
    const column = (index: number) => ({ value: Number(cells[index]) });
    return [
      {
        name: `Afterglass: a save after season ${column(0).value}`,
        ...column(2),
        unit: 'kB',
        atMost: LARGEST_SAVE_KB,
      },
      { name: '  bare', ...column(3), unit: 'kB' },
      { name: '  as a replay', ...column(4), unit: 'kB' },
      { name: '  saving', ...column(5), ...time },
      { name: '  loading', ...column(6), ...time },
      { name: '  exporting', ...column(7), ...time },
      { name: '  a seek', ...column(8), ...time },
    ];
  });
}

export function measureSaves(): Figure[] {
  // V8 swaps in optimised code only at a call, and all the work is done inside one call of `main`.
  const args = ['--no-liftoff', path.join(buildFolder('web'), `${PROGRAM}.cjs`)];
  const table = capture(process.execPath, args);
  if (!table) throw new Failure(`This failed; run it to see why: node ${args.join(' ')}`);
  return savesFigures(table);
}
