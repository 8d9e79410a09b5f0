// The games' own C++, as WebAssembly in a pool of threads.

import { readFile } from 'node:fs/promises';
import { Piscina } from 'piscina';
import { Failure } from '../../setup/process.js';
import { Refusal } from '../refusal.ts';
import type { Board, Game } from '../schemas.ts';
import type { Answer, Task } from './worker.ts';

/** Each waits with up to 2 MiB in memory. */
const WAITING_PER_WORKER = 16;
/** Play is bounded by the rules, so this is only a backstop. It counts the wait too. */
const PATIENCE_MS = 30_000;

export interface Ruling {
  board: Board;
  score: number;
  outcome: string;
  nights: number;
  /** Five nights of Firelight. */
  finished: boolean;
  hash: string;
  /** The referee's own copy, gzipped. */
  replay: Uint8Array;
}

export interface Terms {
  rules: number;
  difficulties: string[];
  /** Each set of challenges, and what it counts as. The last has them all. */
  contests: { chosen: string[]; counts: string[] }[];
}

const busy = () => new Refusal('unavailable', 'The referee is busy. Try again shortly.');

export class Referee {
  terms!: Record<Game, Terms>;
  private readonly threads: Piscina<Task, Answer>;

  private constructor(module: WebAssembly.Module, workers: number) {
    this.threads = new Piscina({
      filename: new URL('worker.ts', import.meta.url).href,
      workerData: { module },
      minThreads: workers,
      maxThreads: workers,
      maxQueue: workers * WAITING_PER_WORKER,
    });
  }

  static async start(file: string, workers: number): Promise<Referee> {
    const bytes = await readFile(file).catch(() => {
      throw new Failure(`${file} is missing. \`npm run board -- --build\` builds it.`);
    });
    const referee = new Referee(await WebAssembly.compile(bytes), workers);
    const { text } = await referee.ask({ errand: 'catalogue', papers: [] }, 'The catalogue');
    referee.terms = JSON.parse(text) as Record<Game, Terms>;
    return referee;
  }

  async judge(replay: string): Promise<Ruling> {
    const { text, enclosed } = await this.ask({ errand: 'judge', papers: [replay] }, 'The replay');
    return { ...(JSON.parse(text) as Ruling), replay: enclosed ?? new Uint8Array() };
  }

  /** Joins a device's share into an account's progress, which may be empty. */
  async pool(pooled: string, share: string): Promise<string> {
    return (await this.ask({ errand: 'pool', papers: [share, pooled] }, 'The progress')).text;
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  private async ask(task: Task, subject: string): Promise<Answer> {
    if (this.threads.queueSize >= this.threads.options.maxQueue) throw busy();
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await this.threads.run(task, { signal }).catch((thrown: unknown) => {
      throw signal.aborted ? busy() : thrown;
    });
    if (answer.outcome === 'done') return answer;
    if (answer.outcome === 'newer')
      throw new Refusal('newer', `${subject} must wait for this server to be updated: ${answer.text}.`);
    throw new Refusal('unranked', `${subject} is refused: ${answer.text}.`);
  }
}
