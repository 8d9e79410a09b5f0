/** Runs a game's WebAssembly synthesiser on the audio thread, where slow frames cannot make it crackle. */
import { PROCESSOR_NAME, type Reading, type SynthOptions, type ToProcessor } from './protocol';

// The worklet's globals, which TypeScript's DOM library lacks.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof SynthProcessor): void;

/** See src/firelight/sound/worklet/exports.cpp. */
interface SynthExports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  synth_start(sampleRate: number, seed: number): void;
  synth_inbox(): number;
  synth_inbox_floats(): number;
  synth_receive(floats: number): void;
  synth_output(): number;
  synth_output_frames(): number;
  synth_render(frames: number): void;
}

class SynthProcessor extends AudioWorkletProcessor {
  private readonly synth: SynthExports;
  private readonly inbox: Float32Array;
  /** The left channel, then the right. */
  private readonly output: Float32Array;
  private frames = 0;
  private peak = 0;

  constructor({ processorOptions }: { processorOptions: SynthOptions }) {
    super();
    const instance = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.wasm));
    const synth = instance.exports as unknown as SynthExports;
    synth._initialize();
    synth.synth_start(sampleRate, processorOptions.seed);
    this.synth = synth;
    // The module's memory never grows, so these views stay valid.
    this.inbox = new Float32Array(synth.memory.buffer, synth.synth_inbox(), synth.synth_inbox_floats());
    this.output = new Float32Array(
      synth.memory.buffer,
      synth.synth_output(),
      2 * synth.synth_output_frames(),
    );
    this.port.onmessage = ({ data }: MessageEvent<ToProcessor>) => {
      if (data === 'probe') this.report();
      else this.receive(data);
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const left = outputs[0]?.[0];
    const right = outputs[0]?.[1];
    if (!left || !right) return true;
    const capacity = this.output.length / 2;
    for (let done = 0; done < left.length; done += capacity) {
      const frames = Math.min(capacity, left.length - done);
      this.synth.synth_render(frames);
      for (let i = 0; i < frames; i++) {
        const sample = this.output[i] ?? 0;
        left[done + i] = sample;
        right[done + i] = this.output[capacity + i] ?? 0;
        this.peak = Math.max(this.peak, Math.abs(sample));
      }
    }
    this.frames += left.length;
    return true;
  }

  private receive(batch: Float32Array): void {
    for (let done = 0; done < batch.length; done += this.inbox.length) {
      const part = batch.subarray(done, done + this.inbox.length);
      this.inbox.set(part);
      this.synth.synth_receive(part.length);
    }
  }

  private report(): void {
    this.port.postMessage({ frames: this.frames, peak: this.peak } satisfies Reading);
    this.peak = 0;
  }
}

registerProcessor(PROCESSOR_NAME, SynthProcessor);
