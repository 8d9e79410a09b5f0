import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { access } from '../../web/access/settings';
import { startAudio, type Audio } from '../../web/audio/audio';

vi.mock('../../web/audio/processor.ts?worker&url', () => ({ default: 'processor.js' }));

const SOUND_ON = new Float32Array([0, 0, 1, 1, 0, 0, 0]);
const SOUND_OFF = new Float32Array([0, 0, 0, 1, 0, 0, 0]);
const NEVER = new Promise<never>(() => undefined);
const play = (cue: number): Float32Array => new Float32Array([1, cue, 1, 1, 0, 0, 0]);

let contexts: FakeContext[];
let nodes: FakeNode[];
let heard: Float32Array[];
let page: EventTarget & { hidden: boolean };
let session: { type: string };

class FakeContext {
  state = 'suspended';
  frozen = false;
  /** As during a call: it cannot be resumed. */
  taken = false;
  onstatechange = (): void => undefined;
  readonly audioWorklet = { addModule: () => Promise.resolve() };

  constructor() {
    contexts.push(this);
  }

  get currentTime(): number {
    return this.frozen ? 1 : performance.now();
  }

  interrupt = () => this.become('interrupted');
  resume = () => (this.taken ? NEVER : this.become('running'));
  suspend = () => this.become('suspended');
  close = () => this.become('closed');

  private become(state: string): Promise<void> {
    if (this.state === 'closed') return Promise.reject(new Error('closed'));
    const changed = this.state !== state;
    this.state = state;
    if (changed) this.onstatechange();
    return Promise.resolve();
  }
}

class FakeNode {
  readonly port = { postMessage: (batch: Float32Array) => heard.push(batch) };
  connect = vi.fn();
  onprocessorerror = (): void => undefined;

  constructor() {
    nodes.push(this);
  }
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
  nodes = [];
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

test('an interruption is reported once, and each gesture tries to end it', async () => {
  const audio = await started();
  audio.onInterrupted = vi.fn();
  setHidden(true);
  setHidden(false);
  expect(audio.onInterrupted).not.toHaveBeenCalled();

  const [context] = contexts as [FakeContext];
  context.taken = true;
  await context.interrupt();
  await gesture();
  expect(states()).toEqual(['interrupted']);
  context.taken = false;
  await gesture();
  expect(states()).toEqual(['running']);
  expect(audio.onInterrupted).toHaveBeenCalledOnce();
});

test('a context that will not come out of an interruption is replaced, though not before it was asked to', async () => {
  await started();
  const [context] = contexts as [FakeContext];
  context.taken = context.frozen = true;
  await context.interrupt();
  await vi.advanceTimersByTimeAsync(60_000);
  await gesture();
  expect(states()).toEqual(['interrupted']);
  await vi.advanceTimersByTimeAsync(1500);
  await gesture();
  expect(states()).toEqual(['closed', 'running']);
});

test("the player's volumes reach each synthesiser before any sound does, and follow a change", async () => {
  const gains = (batch?: Float32Array) => [...(batch ?? [])].filter((_, at) => at % 7 === 2);
  access.set({ musicVolume: 50, mono: true });
  const audio = await started();
  audio.post(play(1));
  expect(gains(heard[0])).toEqual([1, 1, 0.25, 1, 0]);

  access.set({ musicVolume: 100, mono: false, volume: 0 });
  expect(gains(heard.at(-1))).toEqual([1, 1, 1, 0, 1]);
});

test('a synthesiser that came cut short is fetched again, past the cache', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  const audio = await started();
  nodes[0]?.onprocessorerror();
  expect(audio.silence).toBe('failed');
  await vi.advanceTimersByTimeAsync(5000);
  await gesture();
  expect(fetched.mock.calls.map(([, options]) => options?.cache)).toEqual(['default', 'reload']);
  expect(audio.silence).toBeUndefined();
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
