import type { LaterCues, Reading } from './protocol';

/** See src/engine/synth/worklet/exports.cpp. A game with later cues adds the two functions that `learn` calls. */
interface SynthExports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  synth_start(sampleRate: number, seed: number): void;
  synth_free_memory(): number;
  synth_learn(table: number): void;
  synth_inbox(): number;
  synth_inbox_floats(): number;
  synth_receive(floats: number): void;
  synth_output(): number;
  synth_output_frames(): number;
  synth_render(frames: number): void;
}

/** A game's WebAssembly synthesiser, on whichever thread made it. */
export class Synth {
  private readonly wasm: SynthExports;
  private readonly inbox: Float32Array;
  /** The left channel, then the right. */
  private readonly output: Float32Array;
  private frames = 0;
  private peak = 0;

  constructor(instance: WebAssembly.Instance, sampleRate: number, seed: number) {
    const wasm = instance.exports as unknown as SynthExports;
    wasm._initialize();
    wasm.synth_start(sampleRate, seed);
    this.wasm = wasm;
    // The module's memory never grows, so these views stay valid.
    this.inbox = new Float32Array(wasm.memory.buffer, wasm.synth_inbox(), wasm.synth_inbox_floats());
    this.output = new Float32Array(wasm.memory.buffer, wasm.synth_output(), 2 * wasm.synth_output_frames());
  }

  /** Whatever is sounding goes on undisturbed. */
  learn({ bytes, address, table }: LaterCues): void {
    if (address < this.wasm.synth_free_memory()) throw new Error('The later cues overlap the synthesiser.');
    new Uint8Array(this.wasm.memory.buffer).set(bytes, address);
    this.wasm.synth_learn(table);
  }

  receive(batch: Float32Array): void {
    for (let done = 0; done < batch.length; done += this.inbox.length) {
      const part = batch.subarray(done, done + this.inbox.length);
      this.inbox.set(part);
      this.wasm.synth_receive(part.length);
    }
  }

  render(left: Float32Array, right: Float32Array): void {
    const capacity = this.output.length / 2;
    for (let done = 0; done < left.length; done += capacity) {
      const frames = Math.min(capacity, left.length - done);
      this.wasm.synth_render(frames);
      for (let i = 0; i < frames; i++) {
        const sample = this.output[i] ?? 0;
        left[done + i] = sample;
        right[done + i] = this.output[capacity + i] ?? 0;
        this.peak = Math.max(this.peak, Math.abs(sample));
      }
    }
    this.frames += left.length;
  }

  takeReading(): Reading {
    const reading = { frames: this.frames, peak: this.peak };
    this.peak = 0;
    return reading;
  }
}
