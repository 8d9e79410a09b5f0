import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Attempt } from '../../../web/candles/gamenet/attempt';
import { Dreamer, PATIENCE } from '../../../web/candles/gamenet/dreamer';
import type { Loading, Order, Report } from '../../../web/candles/gamenet/protocol';
import { GameStorage } from '../../../web/shell/storage';

const BYTES = Uint8Array.of(1);

class FakeWorker {
  readonly orders: Order[] = [];
  ended = false;
  onmessage: ((event: { data: Report }) => void) | null = null;
  onerror: ((event: { message?: string }) => void) | null = null;

  postMessage(order: Order): void {
    this.orders.push(order);
  }

  terminate(): void {
    this.ended = true;
  }

  tell(change: Partial<Loading>): void {
    this.onmessage?.({ data: { kind: 'loading', change } });
  }

  /** Answers the step that it was asked at this place among its steps. */
  answer(index: number): void {
    const { game = NaN } = this.orders.filter((order) => order.kind === 'step')[index] ?? {};
    this.onmessage?.({ data: { kind: 'dreamt', game, dreamt: BYTES, milliseconds: index } });
  }
}

let workers: FakeWorker[];
let dreamer: Dreamer;
const news = vi.fn();

function latest(): FakeWorker {
  const worker = workers.at(-1);
  if (!worker) throw new Error('No worker was started.');
  return worker;
}

function beginStepping(): void {
  dreamer.load('gamenet');
  latest().tell({ phase: 'ready' });
  dreamer.begin(BYTES);
  dreamer.step(BYTES);
  news.mockClear();
}

const wait = (seconds: number) => vi.advanceTimersByTime(1000 * seconds);

const stored = new Map<string, string>();

function newAttempt(): Attempt {
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => void stored.set(key, text),
    removeItem: (key: string) => void stored.delete(key),
  };
  return new Attempt(new GameStorage('candles:', () => storage));
}

function openPage(): void {
  workers = [];
  dreamer = new Dreamer(() => {
    workers.push(new FakeWorker());
    return latest() as unknown as Worker;
  }, newAttempt());
  dreamer.onNews = news;
}

beforeEach(() => {
  vi.useFakeTimers();
  stored.clear();
  openPage();
});

afterEach(() => vi.useRealTimers());

test('G-WEB-5: no worker starts until a model is asked for, and no game until it is ready', () => {
  expect(workers).toEqual([]);
  dreamer.load('gamenet');
  dreamer.load('gamenet');
  dreamer.begin(BYTES);
  dreamer.step(BYTES);
  expect(workers.map(({ orders }) => orders)).toEqual([[{ kind: 'load', model: 'gamenet' }]]);
});

test('G-WEB-1: an answer is announced, and is given once', () => {
  beginStepping();
  expect(dreamer.take()).toBeUndefined();
  latest().answer(0);
  expect(news).toHaveBeenCalledOnce();
  expect(dreamer.take()?.dreamt).toBe(BYTES);
  expect(dreamer.take()).toBeUndefined();
  wait(1000); // a paused game
  expect(dreamer.loading.phase).toBe('ready');
});

test("G-WEB-1: an earlier game's answer is dropped, whether it came before the new game or comes after", () => {
  beginStepping();
  latest().answer(0);
  dreamer.begin(BYTES);
  expect(dreamer.take()).toBeUndefined();

  dreamer.step(BYTES);
  dreamer.begin(BYTES);
  dreamer.step(BYTES);
  latest().answer(1);
  expect(dreamer.take()).toBeUndefined();
  latest().answer(2);
  expect(dreamer.take()?.milliseconds).toBe(2);
});

test('another model, or a cancel, ends the worker, which is not heard again', () => {
  beginStepping();
  const first = latest();
  dreamer.load('other');
  first.tell({ phase: 'ready' });
  expect(dreamer.loading.phase).toBe('downloading');
  dreamer.cancel();
  wait(1000);
  expect(dreamer.loading.phase).toBe('idle');
  expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
  expect(news).not.toHaveBeenCalled();
});

test.each([
  ['dies', () => latest().onerror?.({ message: 'Out of memory.' }), 'died: Out of memory.'],
  ['hangs', () => wait(PATIENCE.stepping), 'stopped answering'],
  ['fails', () => latest().tell({ phase: 'failed', cause: 'The network failed.' }), 'The network failed.'],
])('G-WEB-5: a worker that %s in a game is reported, and a retry starts another', (_, mishap, words) => {
  beginStepping();
  mishap();
  expect(dreamer.loading.phase).toBe('failed');
  expect(dreamer.loading.cause).toContain(words);
  expect(news).toHaveBeenCalledOnce();
  dreamer.load('gamenet');
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
  expect(dreamer.loading).toMatchObject({ phase: 'downloading', cause: '' });
});

test('G-WEB-5: a worker whose script is cut or stalls is started three times', () => {
  dreamer.load('gamenet');
  latest().onerror?.({});
  wait(PATIENCE.starting);
  expect(dreamer.loading.phase).toBe('downloading');
  latest().onerror?.({});
  expect(workers.map(({ ended }) => ended)).toEqual([true, true, true]);
  expect(dreamer.loading.cause).toContain('did not start');
});

test('G-WEB-5: a slow download is waited for, and a silent build is not', () => {
  dreamer.load('gamenet');
  for (let bytes = 1; bytes < 10; bytes += 1) {
    latest().tell({ bytes });
    wait(PATIENCE.loading - 1);
  }
  expect(dreamer.loading).toMatchObject({ phase: 'downloading', bytes: 9 });
  latest().tell({ phase: 'building' });
  wait(PATIENCE.loading);
  expect(dreamer.loading.cause).toContain('stopped while it was loading');
});

test('G-WEB-5: a browser that allows no worker is reported, after the call and not inside it', async () => {
  dreamer = new Dreamer(() => {
    throw new DOMException('No.', 'SecurityError');
  }, newAttempt());
  const told = vi.fn();
  dreamer.onNews = told;
  dreamer.load('gamenet');
  expect(told).not.toHaveBeenCalled();
  await Promise.resolve();
  expect(told).toHaveBeenCalledOnce();
  expect(dreamer.loading.phase).toBe('failed');
});

test('a page that was killed while the network was built does not start it again until the player retries', () => {
  dreamer.load('gamenet');
  latest().tell({ phase: 'building' });
  const sample = readFileSync(new URL('../../data/candles/gamenet-attempt-1.json', import.meta.url), 'utf8');
  expect(JSON.parse(stored.get('candles:gamenet-attempt') ?? '')).toEqual(JSON.parse(sample));

  for (let reloads = 0; reloads < 2; reloads += 1) {
    openPage();
    dreamer.load('gamenet');
    expect([workers, dreamer.loading.phase]).toEqual([[], 'failed']);
    expect(dreamer.loading.cause).toContain('too little memory');
  }
  dreamer.load('gamenet');
  latest().tell({ phase: 'building' });
  latest().tell({ phase: 'ready' });
  expect([dreamer.loading.phase, stored.size]).toEqual(['ready', 0]);
});

test.each(['failed', 'cancelled'])('a start that has %s in good order leaves no note', (end) => {
  dreamer.load('gamenet');
  latest().tell({ phase: 'building' });
  if (end === 'failed') latest().tell({ phase: 'failed' });
  else dreamer.cancel();
  expect(stored.size).toBe(0);
});
