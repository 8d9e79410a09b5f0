import { instantiateAlone } from '../shell/standalone';
import type { LaterCues } from './protocol';

/** See src/firelight/sound/worklet/later_cues.cpp. */
interface CueExports {
  readonly memory: WebAssembly.Memory;
  cues_start(): number;
  cues_table(): number;
}

/** Lifts the cues out of their module, which is not needed again. */
export async function readLaterCues(module: WebAssembly.Module): Promise<LaterCues> {
  const wasm = await instantiateAlone<CueExports>(module);
  const table = wasm.cues_table();
  const address = wasm.cues_start();
  return { bytes: new Uint8Array(wasm.memory.buffer).slice(address), address, table };
}
