// The boards' server over loopback HTTP. It shares the machine's cores with MongoDB and with these requests.

import { edited, Rig, sample, verdictOf, type Api } from '../../tests/tools/board/rig.ts';
import type { Page } from '../board/schemas.ts';
import { build } from '../scripts/cmake.ts';
import { Failure, note } from '../setup/process.js';
import { fillBoard } from './board-filling.ts';
import { percentile, type Figure } from './figures.ts';

/** Until the server's code has been compiled. */
const WARMING = { runs: 60, pages: 300 };
const RUNS = 500;
const SENDERS = 16;
const PAGES = 1000;

export async function buildBoard(): Promise<void> {
  await build('web', 'referee-module');
  await build('native', 'sim');
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** As the page sends them. */
function fiveNightRuns(rig: Rig, count: number): string[] {
  const runs: string[] = [];
  for (let seed = 1; runs.length < count; seed += 1) {
    const run = rig.record(seed, '--nights', '5');
    if (verdictOf(run).outcome === 'dawn') runs.push(edited(run, (replay) => (replay.snapshots = [])));
  }
  return runs;
}

/** Each is by a new player, so each is also stored, placed, counted and ranked. */
async function enterEach(api: Api, runs: string[]): Promise<number> {
  const waiting = await Promise.all(runs.map(async (run) => ({ run, code: await api.join() })));
  const send = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { status, text } = await api.enter(next.code, next.run);
      if (status !== 201) throw new Failure(`A run was answered with ${status}: ${text}`);
    }
  };
  return (1000 * runs.length) / (await timed(() => Promise.all(Array.from({ length: SENDERS }, send))));
}

async function refusalFigures(api: Api, run: string): Promise<Figure[]> {
  const code = await api.join();
  const bad = {
    'an edited score': edited(run, ({ verdict }) => (verdict.score += 1)),
    'an endless night': edited(run, (it) =>
      Object.assign(it, { commands: [], verdict: { ...it.verdict, ticks: 2e9 } }),
    ),
    'an endless game of Candles': edited(sample('board/entry-candles.json'), (it) => {
      Object.assign(it, { inputs: '', verdict: { ...it.verdict, ticks: 144_000 } });
    }),
    'an oversized replay': ' '.repeat(2 ** 21),
    'nearly 2 MiB of fractions': JSON.stringify({
      game: 'firelight',
      all: Array(100_000).fill(0.1234567890123456),
    }),
  };
  const figures: Figure[] = [];
  for (const [name, replay] of Object.entries(bad)) {
    const value = await timed(async () => {
      const { status } = await api.enter(code, replay);
      if (status !== 413 && status !== 422) throw new Failure(`The server answered ${name} with ${status}.`);
    });
    figures.push({ name: `Refusing ${name}`, value, unit: 'ms', atMost: 1000 });
  }
  return figures;
}

async function filledServer(rig: Rig, size: number) {
  note(`Filling a board with ${size.toLocaleString('en')} entries`);
  const { api, uri } = await rig.launch(rig.freshUri());
  const filling = await fillBoard(uri, (await api.page()).board, size);
  return { api, size, ...filling, times: [] as number[] };
}

/** The last player asks in turn for the top, for their own page, and for one from anywhere. */
async function pageTime(
  { api, size, lastCode, cursors }: Awaited<ReturnType<typeof filledServer>>,
  turn: number,
) {
  const query = ['', '?own=true', `?after=${cursors[turn % cursors.length] ?? ''}`][turn % 3] ?? '';
  let page: Page | undefined;
  const time = await timed(async () => (page = await api.page(`firelight${query}`, lastCode)));
  if (page?.own?.rank !== size || page.total !== size)
    throw new Failure(`A page is wrong: ${JSON.stringify(page)}`);
  return time;
}

export async function measureBoard(): Promise<Figure[]> {
  const rig = await new Rig().start();
  try {
    const runs = fiveNightRuns(rig, WARMING.runs + RUNS);
    const boards = [await filledServer(rig, 100_000), await filledServer(rig, 1_000_000)] as const;
    // In turns, so that both meet the same noise.
    for (let turn = -WARMING.pages; turn < PAGES; turn += 1) {
      for (const board of boards) {
        const time = await pageTime(board, Math.abs(turn));
        if (turn >= 0) board.times.push(time);
      }
    }
    const [small = NaN, large = NaN] = boards.map(({ times }) => percentile(times, 0.95));
    const { api } = boards[1];
    const records = await timed(() => api.ask('GET', '/v1/records/firelight'));
    await enterEach(api, runs.slice(0, WARMING.runs));
    const rate = await enterEach(api, runs.slice(WARMING.runs));
    const ms = { unit: 'ms', decimals: 1 };
    return [
      { name: 'Five-night runs verified and ranked', value: rate, unit: 'a second', atLeast: 50 },
      { name: 'A page of 100,000 entries, 95th percentile', value: small, ...ms },
      { name: 'A page of 1,000,000 entries, 95th percentile', value: large, ...ms, atMost: 20 },
      { name: '  against 100,000', value: large / small, unit: 'times', decimals: 2, atMost: 2 },
      { name: 'The records, of 1,000,000 entries', value: records, ...ms },
      ...(await refusalFigures(api, runs[0] ?? '')),
    ];
  } finally {
    await rig.stop();
  }
}
