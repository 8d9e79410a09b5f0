// Runs an errand in a module that has the exports of src/clerk/module/trays.cpp.

import { instantiateAlone } from '../shell/standalone.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** In the order of `Outcome`. */
const OUTCOMES = ['done', 'invalid', 'newer'] as const;

interface Exports {
  memory: WebAssembly.Memory;
  clerk_tray(paper: number, size: number): number;
  clerk_run(errand: number): 0 | 1 | 2;
  clerk_answer(): number;
  clerk_answer_size(): number;
}

/** Unless it is done, the answer is the cause. Each errand has an instance of its own, whose memory goes with it. */
export async function runErrand(module: WebAssembly.Module, errand: number, papers: Bytes[]) {
  const clerk = await instantiateAlone<Exports>(module);
  const bytesAt = (address: number, size: number) => new Uint8Array(clerk.memory.buffer, address, size);
  papers.forEach((paper, tray) => bytesAt(clerk.clerk_tray(tray, paper.length), paper.length).set(paper));
  const outcome = OUTCOMES[clerk.clerk_run(errand)];
  return { outcome, answer: bytesAt(clerk.clerk_answer(), clerk.clerk_answer_size()).slice() };
}
