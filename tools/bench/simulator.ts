import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build, buildFolder } from '../scripts/cmake.ts';
import { capture, Failure, findProgram, note } from '../setup/process.js';
import { percentile, type Figure } from './figures.ts';

const SIM = path.join(buildFolder('native'), 'sim');
const NATIVE_TICKS = path.join(buildFolder('native'), 'bench_ticks');
const WASM_TICKS = path.join(buildFolder('web'), 'bench_ticks.cjs');
const PROFILE = path.join(buildFolder('native'), 'callgrind.out');
/** V8 swaps in optimised code only at a call, and the runs are all played inside one call of `main`. */
const NODE = [process.execPath, '--no-liftoff'];

const COUNTED_RUNS = 20;
const TIMED_RUNS = 500;
const TIMED_YEARS = 100;
const ROUNDS = 5;

interface Played {
  ticks: number;
  seconds: number;
  /** From the simulator. */
  dawns?: number[];
  /** From bench_ticks. */
  hash?: string;
}

function play([program = '', ...args]: string[]): Played {
  const output = capture(program, args);
  if (!output) throw new Failure(`This failed; run it to see why: ${[program, ...args].join(' ')}`);
  return JSON.parse(output) as Played;
}

function measure(bot: string, { nights = 5, runs = TIMED_RUNS, threads = 1 }): string[] {
  const options = `--bot ${bot} --difficulty normal --nights ${nights} --runs ${runs} --threads ${threads}`;
  return [SIM, 'firelight', 'measure', ...options.split(' '), '--seed', '1', '--json'];
}

function speedOf({ ticks, seconds }: Played): number {
  return ticks / seconds;
}

/** The whole process is counted, from its start to its report. */
function instructionsInTick(bot: string): number {
  if (!findProgram(['valgrind'])) {
    note(`Install valgrind to count the ${bot} bot's instructions.`);
    return NaN;
  }
  const profile = `${PROFILE}.${bot}`;
  const callgrind = ['valgrind', '--tool=callgrind', `--callgrind-out-file=${profile}`];
  const { ticks } = play([...callgrind, ...measure(bot, { runs: COUNTED_RUNS })]);
  return Number(/^totals: (\d+)/m.exec(readFileSync(profile, 'utf8'))?.[1]) / ticks;
}

/** The two sides of each ratio are timed one after the other, so that they meet the same load. */
function timeRound() {
  const one = speedOf(play(measure('reference', {})));
  const two = speedOf(play(measure('reference', { runs: 2 * TIMED_RUNS, threads: 2 })));
  const best = speedOf(play(measure('best', {})));
  const native = play([NATIVE_TICKS, 'reference', String(TIMED_RUNS)]);
  const wasm = play([...NODE, WASM_TICKS, 'reference', String(TIMED_RUNS)]);
  if (wasm.ticks !== native.ticks || wasm.hash !== native.hash) {
    throw new Failure('WebAssembly and the native build played the same seeds differently.');
  }
  return { one, best, scaling: two / one, slowdown: wasm.seconds / native.seconds };
}

/** The median of several rounds of a game's `measure`, in millions of ticks a second on one thread. */
function millionsOfTicks(game: string, options: string): Pick<Figure, 'value' | 'unit' | 'decimals'> {
  const command = [SIM, game, 'measure', ...options.split(' '), '--threads', '1', '--json'];
  const speeds = Array.from({ length: ROUNDS }, () => speedOf(play(command)));
  return { value: percentile(speeds, 0.5) / 1e6, unit: 'million', decimals: 2 };
}

function candlesSpeed(persona: string, atLeast: number): Figure {
  const name = `Candles' ticks a second on one thread, against the ${persona}`;
  return { name, ...millionsOfTicks('candles', `--persona ${persona} --runs ${TIMED_RUNS}`), atLeast };
}

function afterglassSpeed(): Figure {
  const name = "Afterglass's ticks a second on one thread, Balanced";
  return {
    name,
    ...millionsOfTicks('afterglass', `--plan balanced --seasons 4 --runs ${TIMED_YEARS}`),
    atLeast: 1,
  };
}

export async function buildSimulators(): Promise<void> {
  await build('native', 'sim');
  await build('native', 'bench_ticks');
  await build('web', 'bench_ticks');
}

export function measureSimulator(): Figure[] {
  const rounds = Array.from({ length: ROUNDS }, timeRound);
  const median = (key: keyof ReturnType<typeof timeRound>) =>
    percentile(
      rounds.map((round) => round[key]),
      0.5,
    );
  const dawns = play(measure('strong', { nights: 1, runs: 1000 })).dawns?.[0] ?? NaN;
  const speed = { unit: 'million', decimals: 1 };
  const ratio = { unit: 'times', decimals: 2 };
  return [
    {
      name: 'Instructions a tick, reference bot',
      value: instructionsInTick('reference'),
      unit: '',
      atMost: 600,
    },
    { name: 'Instructions a tick, best bot', value: instructionsInTick('best'), unit: '' },
    {
      name: 'Ticks a second on one thread, reference bot',
      value: median('one') / 1e6,
      ...speed,
      atLeast: 10,
    },
    { name: 'Ticks a second on one thread, best bot', value: median('best') / 1e6, ...speed },
    { name: "Two threads' speed against one's", value: median('scaling'), ...ratio, atLeast: 1.8 },
    { name: "WebAssembly's time against native's", value: median('slowdown'), ...ratio, atMost: 2 },
    {
      name: "The strong bot's dawns in 1,000 nights",
      value: 100 * dawns,
      unit: '%',
      decimals: 1,
      atLeast: 85,
    },
    candlesSpeed('stalker', 0.5),
    candlesSpeed('nightmare', 0.2),
    afterglassSpeed(),
  ];
}
