// A server, a cache, a module and a runtime, for the worker's service to be tested against.

import { createHash } from 'node:crypto';
import { vi } from 'vitest';
import { IDLE, type Bytes, type Loading, type Report } from '../../../web/candles/gamenet/protocol';
import { Service, type Means } from '../../../web/candles/gamenet/service';

export const SITE = 'https://site.test/a/b/';
export const LAYOUT = '0123456789abcdef';
const CHUNK = 100;

export const hashOf = (bytes: Bytes) => createHash('sha256').update(bytes).digest('hex');

export const noise = (seed: string, outputLength: number): Bytes =>
  new Uint8Array(createHash('shake256', { outputLength }).update(seed).digest());

export const MODULE = noise('module', 300);
export const RUNTIME = noise('runtime', 2000);
export const MODEL = noise('model', 1500);

/** What goes wrong with one request. A cut, a stall or a short end comes after two chunks. */
export type Mishap = 'offline' | 'cut' | 'stall' | 'short' | 'corrupt' | 'long' | number;

export class Server {
  readonly files = new Map<string, Bytes>();
  /** Each request, as its path and any range. */
  readonly asked: string[] = [];
  readonly cacheModes: (RequestCache | undefined)[] = [];
  honoursRanges = true;
  private readonly mishaps = new Map<string, Mishap[]>();

  constructor() {
    this.files.set('module.wasm', MODULE).set('runtime.wasm', RUNTIME);
    this.publish('gamenet', MODEL);
  }

  /** In two parts, the first of 1,000 bytes. */
  publish(name: string, model: Bytes, changes: object = {}): void {
    const parts = [model.slice(0, 1000), model.slice(1000)].map((part, index) => {
      this.files.set(`models/${name}.${index}`, part);
      return { file: `${name}.${index}`, bytes: part.length };
    });
    const fixed = { format: 1, architecture: 'pieces', layout: LAYOUT, step_seconds: 0.1, weights: 375 };
    const manifest = { ...fixed, bytes: model.length, sha256: hashOf(model), parts, ...changes };
    this.write(`models/${name}.json`, JSON.stringify(manifest));
  }

  write(path: string, text: string): void {
    this.files.set(path, new TextEncoder().encode(text));
  }

  /** For the next requests of a path, in turn. */
  spoil(path: string, ...mishaps: Mishap[]): void {
    this.mishaps.set(path, mishaps);
  }

  askedFor(path: string): string[] {
    return this.asked.filter((request) => request.startsWith(path));
  }

  readonly fetch = (url: string, { headers, signal, cache }: RequestInit): Promise<Response> => {
    const path = url.replace(SITE, '');
    const range = new Headers(headers).get('Range');
    this.asked.push(range ? `${path} ${range}` : path);
    this.cacheModes.push(cache);
    const mishap = this.mishaps.get(path)?.shift();
    const file = this.files.get(path);
    if (mishap === 'offline') return Promise.reject(new TypeError('Failed to fetch'));
    if (typeof mishap === 'number' || !file)
      return Promise.resolve(new Response('No.', { status: Number(mishap ?? 404) }));
    const from = range && this.honoursRanges ? Number(/\d+/.exec(range)) : 0;
    const body = bodyOf(file.slice(from), mishap, signal);
    return Promise.resolve(new Response(body, { status: from > 0 ? 206 : 200 }));
  };
}

function bodyOf(bytes: Bytes, mishap?: Mishap, signal?: AbortSignal | null): ReadableStream<Bytes> {
  if (mishap === 'corrupt') bytes.reverse();
  const all = mishap === 'long' ? Uint8Array.of(...bytes, 0) : bytes;
  let sent = 0;
  const pull = (stream: ReadableStreamDefaultController<Bytes>) => {
    const due = sent === 2 * CHUNK ? mishap : undefined;
    if (sent >= all.length || due === 'short') stream.close();
    else if (due === 'cut') stream.error(new TypeError('network error'));
    else if (due === 'stall') signal?.addEventListener('abort', () => stream.error(signal.reason));
    else stream.enqueue(all.slice(sent, (sent += CHUNK)));
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** As much of Cache Storage as the worker uses. */
export class Storage {
  readonly entries = new Map<string, Bytes>();
  full = false;

  readonly open = () =>
    Promise.resolve({
      match: (key: string) =>
        Promise.resolve(this.entries.has(key) ? new Response(this.entries.get(key)) : undefined),
      put: async (key: string, response: Response) => {
        if (this.full) throw new DOMException('Full.', 'QuotaExceededError');
        this.entries.set(key, new Uint8Array(await response.arrayBuffer()));
      },
      keys: () => Promise.resolve([...this.entries.keys()].map((url) => ({ url }))),
      delete: ({ url }: Request) => Promise.resolve(this.entries.delete(url)),
    });
}

/** One worker's life. */
export class Visit {
  readonly reports: Report[] = [];
  /** What the page knew after each report. */
  readonly history: Loading[] = [];
  readonly network = vi.fn((question: Float32Array) => Promise.resolve(question));
  readonly buildNetwork = vi.fn<Means['buildNetwork']>(() => Promise.resolve(this.network));
  readonly service: Service;

  constructor(models = `${SITE}models/`) {
    const built = (file: string, bytes: Bytes) => ({
      url: SITE + file,
      bytes: bytes.length,
      sha256: hashOf(bytes),
    });
    this.service = new Service({
      sources: {
        site: SITE,
        models,
        module: built('module.wasm', MODULE),
        runtime: built('runtime.wasm', RUNTIME),
      },
      startSleeper: () =>
        Promise.resolve({
          layout: LAYOUT,
          begin: () => undefined,
          step: (turn, network) => network(Float32Array.from(turn)).then((answer) => Uint8Array.from(answer)),
          rehearse: (network) => network(Float32Array.of(0)).then(() => undefined),
        }),
      buildNetwork: this.buildNetwork,
      report: (report) => {
        this.reports.push(report);
        if (report.kind === 'loading') this.history.push({ ...this.loading, ...report.change });
      },
    });
  }

  get loading(): Loading {
    return this.history.at(-1) ?? IDLE;
  }

  async load(model = 'gamenet'): Promise<Loading> {
    await this.service.obey({ kind: 'load', model });
    return this.loading;
  }
}
