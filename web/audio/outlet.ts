/** Where the synthesiser runs: on the audio thread if the browser allows it, else on the page's own. */
import processorUrl from './processor.ts?worker&url';
import { NO_READING, PROCESSOR_NAME, type LaterCues, type Reading, type SynthOptions } from './protocol';
import { Synth } from './synth';

const PROBE_MS = 2000;
/** About 85 ms: long enough to ride out a slow frame. */
const PAGE_BUFFER_FRAMES = 4096;

export interface Outlet {
  readonly node: AudioNode;
  post(batch: Float32Array): void;
  learn(cues: LaterCues): void;
  read(): Promise<Reading>;
}

async function onAudioThread(
  context: AudioContext,
  options: SynthOptions,
  onStop: () => void,
): Promise<Outlet> {
  await context.audioWorklet.addModule(processorUrl);
  const node = new AudioWorkletNode(context, PROCESSOR_NAME, {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: options,
  });
  node.onprocessorerror = onStop;
  return {
    node,
    post: (batch) => {
      node.port.postMessage(batch);
    },
    learn: (cues) => {
      node.port.postMessage(cues);
    },
    read: () =>
      new Promise((resolve) => {
        setTimeout(resolve, PROBE_MS, NO_READING);
        node.port.onmessage = ({ data }: MessageEvent<Reading>) => {
          resolve(data);
        };
        node.port.postMessage('probe');
      }),
  };
}

/* eslint-disable @typescript-eslint/no-deprecated -- its successor is what this stands in for */
async function onPageThread(context: AudioContext, { wasm, seed }: SynthOptions): Promise<Outlet> {
  const synth = new Synth((await WebAssembly.instantiate(wasm)).instance, context.sampleRate, seed);
  const node = context.createScriptProcessor(PAGE_BUFFER_FRAMES, 1, 2);
  node.onaudioprocess = ({ outputBuffer }) => {
    synth.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  };
  return {
    node,
    post: (batch) => {
      synth.receive(batch);
    },
    learn: (cues) => {
      synth.learn(cues);
    },
    read: () => Promise.resolve(synth.takeReading()),
  };
}
/* eslint-enable @typescript-eslint/no-deprecated */

/** Browsers withhold AudioWorklet over plain HTTP, which is how a phone opens a computer on its network. */
export function openOutlet(context: AudioContext, wasm: ArrayBuffer, onStop: () => void): Promise<Outlet> {
  const options = { wasm, seed: Math.floor(Math.random() * 2 ** 31) };
  if (typeof AudioWorkletNode === 'undefined') return onPageThread(context, options);
  return onAudioThread(context, options, onStop);
}
