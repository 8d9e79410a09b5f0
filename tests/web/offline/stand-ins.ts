// A host and a Cache Storage, for the service worker's parts to be tested against.

import { createHash } from 'node:crypto';
import { Copies } from '../../../web/offline/copies';
import { Counter } from '../../../web/offline/counter';
import { Keeper } from '../../../web/offline/keeper';
import type { Kit, Release, SiteFile } from '../../../web/offline/release';

export const SITE = 'https://site.test/a/b/';
export const RUNTIME = 'assets/runtime.wasm';
export const MANIFEST = 'models/gamenet.json';
const TYPES: Record<string, string> = { html: 'text/html', js: 'text/javascript' };

export const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** One release, with its worker's parts. Only the font and the runtime are the same in every one. */
export class Build {
  readonly files = new Map<string, string>();
  readonly keeper: Keeper;
  readonly counter: Counter;

  constructor(readonly name: string) {
    const game = (title: string, page: string): Kit => {
      this.files.set(page, `<html data-build="${name}">${title}</html>`);
      const paths = ['assets/font.woff2', `assets/${title}-${name}.js`, `assets/${title}-${name}.wasm`];
      return { page, files: paths.map((path) => this.file(path)) };
    };
    const runtime = this.file(RUNTIME);
    runtime.shelved = { slot: 'runtime', sha256: runtime.sha256, part: 0 };
    const release: Release = {
      build: name,
      kits: {
        firelight: game('firelight', 'index.html'),
        candles: game('candles', 'candles/index.html'),
        gamenet: { files: [this.file(`assets/worker-${name}.js`), runtime, this.file(MANIFEST, name)] },
      },
    };
    this.keeper = new Keeper(release, new Copies(SITE));
    this.counter = new Counter(release, new Copies(SITE));
  }

  /** The text of a game's page, as this build's worker answers for it. */
  async open(
    game: string,
    path = `${game}/index.html`.replace('firelight/', ''),
  ): Promise<string | undefined> {
    return (await this.counter.page(game, new Request(SITE + path)))?.text();
  }

  private file(path: string, text = `the content of ${path}`): SiteFile {
    this.files.set(path, text);
    return { path, bytes: text.length, sha256: hashOf(text) };
  }
}

export class Host {
  /** Undefined is no network. */
  build: Build | undefined;
  headers: Record<string, string> = {};
  readonly asked: string[] = [];
  /** Answers in a file's place, given its right text and how the HTTP cache is to be used. */
  readonly spoilt = new Map<string, (text: string, cache?: RequestCache) => Response>();

  readonly fetch = (request: string | Request, init?: RequestInit): Promise<Response> => {
    const path = new Request(request).url.replace(SITE, '');
    this.asked.push(path);
    if (!this.build) return Promise.reject(new TypeError('Failed to fetch'));
    const text = this.build.files.get(path);
    if (text === undefined) return Promise.resolve(new Response('Gone.', { status: 404 }));
    return Promise.resolve(this.spoilt.get(path)?.(text, init?.cache) ?? this.answer(path, text));
  };

  answer(path: string, text: string): Response {
    const type = TYPES[path.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
    return new Response(text, { headers: { 'Content-Type': type, ...this.headers } });
  }
}

export class Caches {
  readonly all = new Map<string, Map<string, Response>>();
  full = false;

  keys = () => Promise.resolve([...this.all.keys()]);
  delete = (name: string) => Promise.resolve(this.all.delete(name));
  match = (url: string, { cacheName }: { cacheName: string }) =>
    Promise.resolve(this.all.get(cacheName)?.get(url)?.clone());

  open(cacheName: string) {
    const entries = this.all.get(cacheName) ?? new Map<string, Response>();
    this.all.set(cacheName, entries);
    return Promise.resolve({
      match: (url: string) => this.match(url, { cacheName }),
      put: (url: string, response: Response) =>
        this.full
          ? Promise.reject(new DOMException('Full.', 'QuotaExceededError'))
          : Promise.resolve(entries.set(url, response)),
    });
  }
}
