/** Runs a game's WebAssembly synthesiser on the audio thread, where slow frames cannot make it crackle. */
import { PROCESSOR_NAME, type SynthOptions, type ToProcessor } from './protocol';
import { Synth } from './synth';

// The worklet's globals, which TypeScript's DOM library lacks.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof SynthProcessor): void;

class SynthProcessor extends AudioWorkletProcessor {
  private readonly synth: Synth;

  constructor({ processorOptions: { wasm, seed } }: { processorOptions: SynthOptions }) {
    super();
    this.synth = new Synth(new WebAssembly.Instance(new WebAssembly.Module(wasm)), sampleRate, seed);
    this.port.onmessage = ({ data }: MessageEvent<ToProcessor>) => {
      if (data === 'probe') this.port.postMessage(this.synth.takeReading());
      else if ('table' in data) this.synth.learn(data);
      else this.synth.receive(data);
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const left = outputs[0]?.[0];
    const right = outputs[0]?.[1];
    if (left && right) this.synth.render(left, right);
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, SynthProcessor);
