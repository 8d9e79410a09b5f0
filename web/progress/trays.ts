// Runs errands in a module that has the exports of src/clerk/module/trays.cpp.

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

/** Starts an instance, and answers with what runs errands in it. Unless one is done, its answer is the cause. */
export async function openTrays(module: WebAssembly.Module) {
  const clerk = await instantiateAlone<Exports>(module);
  const bytesAt = (address: number, size: number) => new Uint8Array(clerk.memory.buffer, address, size);
  return (errand: number, papers: Bytes[]) => {
    papers.forEach((paper, tray) => bytesAt(clerk.clerk_tray(tray, paper.length), paper.length).set(paper));
    const outcome = OUTCOMES[clerk.clerk_run(errand)];
    return { outcome, answer: bytesAt(clerk.clerk_answer(), clerk.clerk_answer_size()).slice() };
  };
}
