/** What the page and the audio thread say to each other. */

export const PROCESSOR_NAME = 'synth';

/** The layout of a message, as in src/engine/synth/message.hpp. */
const MESSAGE_FLOATS = 7;
const SWITCH_OP = 0;
const GAIN_FIELD = 2;

export interface SynthOptions {
  readonly wasm: ArrayBuffer;
  readonly seed: number;
}

/** The cues that came after the synthesiser, as bytes for its memory. */
export interface LaterCues {
  readonly bytes: Uint8Array;
  /** Where the bytes belong. */
  readonly address: number;
  /** The address of their index. */
  readonly table: number;
}

/** A batch of messages for the synthesiser, more cues, or a request for a `Reading`. */
export type ToProcessor = Float32Array | LaterCues | 'probe';

export interface Reading {
  /** Frames rendered so far. */
  readonly frames: number;
  /** The largest sample since the last reading. */
  readonly peak: number;
}

export const NO_READING: Reading = { frames: 0, peak: 0 };

/** Whether the batch leaves the sound switched on, or undefined if it does not say. */
export function switchIn(batch: Float32Array): boolean | undefined {
  let on: boolean | undefined;
  for (let start = 0; start + MESSAGE_FLOATS <= batch.length; start += MESSAGE_FLOATS) {
    if (batch[start] === SWITCH_OP) on = batch[start + GAIN_FIELD] !== 0;
  }
  return on;
}
