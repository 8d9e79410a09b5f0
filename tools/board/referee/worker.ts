// One thread of the referee's pool: the server's side of src/referee/counter.hpp.

import { workerData } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { openTrays } from '../../../web/progress/trays.ts';

const Errand = { catalogue: 0, judge: 1, pool: 2 } as const;
const NEWLINE = 0x0a;

export interface Task {
  errand: keyof typeof Errand;
  papers: string[];
}

export interface Answer {
  outcome: 'done' | 'invalid' | 'newer';
  /** The first line. */
  text: string;
  /** The rest, which is a replay, gzipped. */
  enclosed?: Uint8Array;
}

const { module } = workerData as { module: WebAssembly.Module };

let idle: Awaited<ReturnType<typeof openTrays>> | undefined;

export default async function attend({ errand, papers }: Task): Promise<Answer> {
  const bytes = papers.map((paper) => new TextEncoder().encode(paper));
  // An instance costs a third as much as a run, so it is used again, unless it traps.
  const run = idle ?? (await openTrays(module));
  idle = undefined;
  const { outcome, answer } = run(Errand[errand], bytes);
  idle = run;
  const end = outcome === 'done' ? answer.indexOf(NEWLINE) : -1;
  const text = new TextDecoder().decode(end < 0 ? answer : answer.subarray(0, end));
  return end < 0 ? { outcome, text } : { outcome, text, enclosed: gzipSync(answer.subarray(end + 1)) };
}
