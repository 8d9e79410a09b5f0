// Rounds of libFuzzer. Each reader has a folder under build/fuzz/readers, with its corpus, its finds and a ledger.

import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { readIfPresent } from '../setup/folder.js';
import { announce, capture, exitStatus, Failure, note, projectRoot, run } from '../setup/process.js';
import { buildFolder } from './cmake.ts';

const fuzzer = path.join(buildFolder('fuzz'), 'fuzzer');
const dictionary = path.join(projectRoot, 'tests', 'fuzz', 'fuzzer', 'words.dict');
/** After so many, the rest of a reader's time would mostly go on meeting the same ones again. */
const MOST_FINDS = 3;

const MANNER = [
  `-dict=${dictionary}`,
  '-max_len=110000',
  '-timeout=60',
  '-report_slow_units=60',
  '-rss_limit_mb=2048',
  '-entropic_scale_per_exec_time=1',
  '-mutate_depth=2',
  '-reload=0',
];
/** A failed bounds check gets a stack too. Recording the stack of each allocation would halve the speed. */
const SANITIZERS = {
  ASAN_OPTIONS: 'handle_abort=1:malloc_context_size=0:quarantine_size_mb=32',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

export interface Ledger {
  seconds: number;
  runs: number;
  accepted: number;
  edges: number;
  finds: number;
}

const BLANK: Ledger = { seconds: 0, runs: 0, accepted: 0, edges: 0, finds: 0 };

const placeOf = (reader: string, name: string) => path.join(buildFolder('fuzz'), 'readers', reader, name);

function ledgerOf(reader: string): Ledger {
  return {
    ...BLANK,
    ...(JSON.parse(readIfPresent(placeOf(reader, 'ledger.json')) || '{}') as Partial<Ledger>),
  };
}

export function readerNames(): string[] {
  const listed = capture(fuzzer, ['--list']);
  if (!listed) throw new Failure(`${fuzzer} does not list its readers.`);
  return listed.split('\n').sort();
}

/** The ledger as it stands once the fuzzer has printed this line, in a round that began with `before`. */
export function entered(ledger: Ledger, before: Ledger, line: string): Ledger {
  const [, seconds, runs, accepted] = /^spent: ([\d.]+) runs: (\d+) accepted: (\d+)/.exec(line) ?? [];
  if (seconds) {
    return {
      ...ledger,
      seconds: before.seconds + Number(seconds),
      runs: before.runs + Number(runs),
      accepted: before.accepted + Number(accepted),
    };
  }
  const edges = /^#\d+.* cov: (\d+)/.exec(line)?.[1];
  if (edges) return { ...ledger, edges: Math.max(ledger.edges, Number(edges)) };
  return line.includes('Test unit written to') ? { ...ledger, finds: ledger.finds + 1 } : ledger;
}

/** Until the time is spent, or the first find. The ledger is kept up, so a round may be broken off. */
async function round(reader: string, seconds: number): Promise<void> {
  const before = ledgerOf(reader);
  const finds = `-artifact_prefix=${placeOf(reader, 'finds')}${path.sep}`;
  const args = [`--reader=${reader}`, `--seconds=${seconds}`, ...MANNER, finds, placeOf(reader, 'corpus')];
  const child = spawn(fuzzer, args, {
    env: { ...SANITIZERS, ...process.env },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  let ledger = before;
  createInterface({ input: child.stderr }).on('line', (line) => {
    ledger = entered(ledger, before, line);
    if (line.startsWith('spent:')) writeFileSync(placeOf(reader, 'ledger.json'), JSON.stringify(ledger));
    else if (!/^(#\d+\s(?!0x)|INFO|Dictionary|Base64|\s*NEW_FUNC)/.test(line)) note(line.slice(0, 300));
  });
  const status = await exitStatus(child);
  writeFileSync(placeOf(reader, 'ledger.json'), JSON.stringify(ledger));
  if (status !== 0 && ledger.finds === before.finds)
    throw new Failure(`The fuzzer ended with status ${status}.`);
}

/** Gives each reader so many more minutes of CPU, going on from its corpus. It fails if anything is found. */
export async function fuzz(readers: string[], minutes: number): Promise<void> {
  const faulty: string[] = [];
  for (const reader of minutes > 0 ? readers : []) {
    announce(`Fuzzing ${reader} for ${minutes} minutes`);
    for (const folder of ['corpus', 'finds']) mkdirSync(placeOf(reader, folder), { recursive: true });
    await run(fuzzer, [`--reader=${reader}`, `--seeds=${placeOf(reader, 'corpus')}`]);
    const start = ledgerOf(reader);
    const left = () => start.seconds + minutes * 60 - ledgerOf(reader).seconds;
    const found = () => ledgerOf(reader).finds - start.finds;
    while (left() > 0.1 && found() < MOST_FINDS) await round(reader, left());
    if (found() > 0) faulty.push(placeOf(reader, 'finds'));
  }
  if (faulty.length > 0) throw new Failure(`The files that failed are in:\n${faulty.join('\n')}`);
}

export function describeLedger(readers: string[]): string {
  const rows = readers.map((reader) => {
    const { seconds, runs, accepted, edges, finds } = ledgerOf(reader);
    const share = `${Math.round((100 * accepted) / Math.max(runs, 1))}%`;
    return [reader, (seconds / 60).toFixed(1), runs, share, edges, finds];
  });
  return [['Reader', 'Minutes', 'Runs', 'Accepted', 'Edges', 'Finds'], ...rows]
    .map(
      ([name, ...cells]) => String(name).padEnd(24) + cells.map((cell) => String(cell).padStart(10)).join(''),
    )
    .join('\n');
}
