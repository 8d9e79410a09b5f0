// One thread of the referee's pool: the server's side of src/referee/counter.hpp.

import { workerData } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { runErrand } from '../../../web/progress/trays.ts';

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

export default async function attend({ errand, papers }: Task): Promise<Answer> {
  const bytes = papers.map((paper) => new TextEncoder().encode(paper));
  const { outcome, answer } = await runErrand(module, Errand[errand], bytes);
  const end = outcome === 'done' ? answer.indexOf(NEWLINE) : -1;
  const text = new TextDecoder().decode(end < 0 ? answer : answer.subarray(0, end));
  return end < 0 ? { outcome, text } : { outcome, text, enclosed: gzipSync(answer.subarray(end + 1)) };
}
