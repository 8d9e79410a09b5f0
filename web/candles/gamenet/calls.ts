// The JavaScript side of src/candles/gamenet/worker/browser/page_dreamer.cpp.

import type { OwnCalls } from '../../shell/bridge';
import type { Dreamer } from './dreamer';
import { PHASES } from './protocol';

const NOT_YET = -1;

export function dreamerCalls(dreamer: Dreamer): OwnCalls {
  return (memory) => {
    const copy = (address: number, size: number) => memory().slice(address, address + size);
    return {
      dreamerLoad: (model, size) => dreamer.load(new TextDecoder().decode(copy(model, size))),
      dreamerCancel: () => dreamer.cancel(),
      dreamerLoading: (numbers, text, room) => {
        const { phase, bytes, totalBytes, cause } = dreamer.loading;
        const figures = [PHASES.indexOf(phase), bytes, totalBytes];
        new Int32Array(memory().buffer, numbers).set(figures);
        return new TextEncoder().encodeInto(cause, memory().subarray(text, text + room)).written;
      },
      dreamerBegin: (beginning, size) => dreamer.begin(copy(beginning, size)),
      dreamerStep: (turn, size) => dreamer.step(copy(turn, size)),
      dreamerTake: (dreamt, size) => {
        const answer = dreamer.take();
        if (!answer) return NOT_YET;
        memory()
          .subarray(dreamt, dreamt + size)
          .set(answer.dreamt);
        return answer.milliseconds;
      },
    };
  };
}
