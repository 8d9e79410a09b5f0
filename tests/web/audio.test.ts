import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startAudio, type Audio } from '../../web/audio/audio';

vi.mock('../../web/audio/processor.ts?worker&url', () => ({ default: 'processor.js' }));

const SOUND_ON = new Float32Array([0, 0, 1, 1, 0, 0, 0]);
const SOUND_OFF = new Float32Array([0, 0, 0, 1, 0, 0, 0]);
const NEVER = new Promise<never>(() => undefined);
const play = (cue: number): Float32Array => new Float32Array([1, cue, 1, 1, 0, 0, 0]);

let contexts: FakeContext[];
let heard: Float32Array[];
let page: EventTarget & { hidden: boolean };
let session: { type: string };

class FakeContext {
  state = 'suspended';
  frozen = false;
  readonly audioWorklet = { addModule: () => Promise.resolve() };

  constructor() {
    contexts.push(this);
  }

  get currentTime(): number {
    return this.frozen ? 1 : performance.now();
  }

  resume = () => this.become('running');
  suspend = () => this.become('suspended');
  close = () => this.become('closed');

  private become(state: string): Promise<void> {
    if (this.state === 'closed') return Promise.reject(new Error('closed'));
    this.state = state;
    return Promise.resolve();
  }
}

class FakeNode {
  readonly port = { postMessage: (batch: Float32Array) => heard.push(batch) };
  connect = vi.fn();
}

function serveWasm(ok: boolean): void {
  vi.stubGlobal('fetch', () =>
    Promise.resolve({ ok, status: ok ? 200 : 404, arrayBuffer: () => Promise.resolve(new ArrayBuffer(8)) }),
  );
}

async function gesture(): Promise<void> {
  window.dispatchEvent(new Event('keydown'));
  await vi.advanceTimersByTimeAsync(1);
}

function setHidden(hidden: boolean): void {
  page.hidden = hidden;
  page.dispatchEvent(new Event('visibilitychange'));
}

async function started(): Promise<Audio> {
  const audio = startAudio('synth.wasm', NEVER);
  audio.post(SOUND_ON);
  await gesture();
  return audio;
}

const states = (): string[] => contexts.map(({ state }) => state);
const cuesHeard = (): unknown[] => heard.filter((batch) => batch[0] === 1).map((batch) => batch[1]);

beforeEach(() => {
  contexts = [];
  heard = [];
  page = Object.assign(new EventTarget(), { hidden: false });
  session = { type: 'auto' };
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { audioSession: session });
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('AudioWorkletNode', FakeNode);
  serveWasm(true);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('P-SND-1: audio waits for a gesture, and then plays the press that started it', async () => {
  const audio = startAudio('synth.wasm', NEVER);
  audio.post(SOUND_ON);
  audio.post(play(1));
  expect(contexts).toEqual([]);

  window.dispatchEvent(new Event('pointerup'));
  audio.post(play(2));
  await vi.advanceTimersByTimeAsync(100);
  audio.post(play(3));
  expect(cuesHeard()).toEqual([2, 3]);
  expect(session.type).toBe('playback');
});

test('P-SND-1: a hidden page is silent, and saves up no sounds for its return', async () => {
  const audio = await started();
  setHidden(true);
  audio.post(play(1));
  await gesture();
  expect(states()).toEqual(['suspended']);

  await vi.advanceTimersByTimeAsync(5000);
  setHidden(false);
  audio.post(play(2));
  expect(cuesHeard()).toEqual([2]);
});

test('with the sound off the device is not taken, or is given back', async () => {
  const audio = startAudio('synth.wasm', NEVER);
  audio.post(SOUND_OFF);
  await gesture();
  expect(contexts).toEqual([]);

  audio.post(SOUND_ON);
  expect(states()).toEqual(['running']);
  audio.post(SOUND_OFF);
  await vi.advanceTimersByTimeAsync(1000);
  expect(states()).toEqual(['suspended']);
  expect(session.type).toBe('auto');
});

test('an interrupted context resumes at the next gesture', async () => {
  await started();
  for (const context of contexts) context.state = 'interrupted';
  await gesture();
  expect(states()).toEqual(['running']);
});

test('a context whose clock has frozen is replaced', async () => {
  const audio = await started();
  for (const context of contexts) context.frozen = true;
  audio.post(play(1));
  await vi.advanceTimersByTimeAsync(5000);
  await gesture();
  expect(states()).toEqual(['closed', 'running']);
});

test('a failed download leaves the game playing, and is tried again', async () => {
  serveWasm(false);
  const audio = await started();
  audio.post(play(1));
  expect((await audio.probe()).state).toBe('failed');

  serveWasm(true);
  await vi.advanceTimersByTimeAsync(5000);
  await gesture();
  audio.post(play(2));
  expect(cuesHeard()).toEqual([2]);
});

test('without Web Audio the game plays on in silence', async () => {
  vi.stubGlobal('AudioContext', undefined);
  const audio = await started();
  expect(await audio.probe()).toEqual({ state: 'unsupported', frames: 0, peak: 0 });
});

test('once stopped, no gesture brings the sound back', async () => {
  (await started()).stop();
  await vi.advanceTimersByTimeAsync(5000);
  await gesture();
  expect(states()).toEqual(['closed']);
});
