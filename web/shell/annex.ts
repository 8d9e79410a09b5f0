// The part of a game that is fetched once the page is up: a second module, and the later sounds.

import { readLaterCues } from '../audio/later-cues';
import type { LaterCues } from '../audio/protocol';
import { downloadWasm, type Asset } from './download';
import { asFailure, type Failure } from './failure';
import { instantiateAlone } from './standalone';

export interface AnnexAssets {
  module: Asset;
  cues: Asset;
}

/** See src/firelight/app/annex/exports.cpp. */
interface AnnexExports {
  readonly memory: WebAssembly.Memory;
  annex_inbox(): number;
  annex_call(entry: number): number;
  annex_heap_in_use(): number;
}

/** What a player who waits is shown. */
export interface Wait {
  fraction: number;
  /** Why the last attempt failed, until the next one gets some bytes. */
  failure?: Failure;
}

/** Leaves the connection to the font and the synthesiser first. */
const HEAD_START_MS = 500;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Tries until it has arrived. A failure shows only if the game is waiting. */
export class Annex {
  /** Never rejects. A game with no annex has no later cues. */
  readonly arrival: Promise<LaterCues | undefined>;
  /** Told of each change while the game waits, and of undefined when it can go on. */
  onWait: (wait: Wait | undefined) => void = () => undefined;
  private arrive: (cues: LaterCues) => void = () => undefined;
  private wasm: AnnexExports | undefined;
  private wait: Wait = { fraction: 0 };
  private awaited = false;
  private fetching = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly assets: AnnexAssets | undefined) {
    this.arrival = assets ? new Promise((resolve) => (this.arrive = resolve)) : Promise.resolve(undefined);
  }

  get ready(): boolean {
    return this.wasm !== undefined;
  }

  get waiting(): boolean {
    return this.awaited && !this.ready;
  }

  /** Call when the page is ready. */
  start(): void {
    this.timer = setTimeout(this.fetchNow, HEAD_START_MS);
    addEventListener('online', this.fetchNow);
  }

  readonly fetchNow = (): void => {
    if (!this.assets || this.ready || this.fetching) return;
    clearTimeout(this.timer);
    this.fetching = true;
    void this.attempt(this.assets).finally(() => (this.fetching = false));
  };

  /** The game calls this in the middle of a frame, so the news waits until the frame is over. */
  await(): void {
    if (this.awaited) return;
    this.awaited = true;
    queueMicrotask(this.retry);
  }

  /** Tries at once, and shows that it does. */
  readonly retry = (): void => {
    this.report({ fraction: this.fetching ? this.wait.fraction : 0 });
    this.fetchNow();
  };

  call(entry: number, request: Uint8Array): number {
    const wasm = this.arrived();
    const inbox = wasm.annex_inbox(); // may grow memory, replacing its buffer
    new Uint8Array(wasm.memory.buffer).set(request, inbox);
    return wasm.annex_call(entry);
  }

  /** Good until the next call. */
  bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.arrived().memory.buffer, address, size);
  }

  heap(): { bytes: number; usedBytes: number } {
    return {
      bytes: this.wasm?.memory.buffer.byteLength ?? 0,
      usedBytes: this.wasm?.annex_heap_in_use() ?? 0,
    };
  }

  private arrived(): AnnexExports {
    if (!this.wasm) throw new Error('The game called its annex before it had arrived.');
    return this.wasm;
  }

  private report(wait: Wait): void {
    this.wait = wait;
    if (this.awaited) this.onWait(this.ready ? undefined : wait);
  }

  private async attempt(assets: AnnexAssets): Promise<void> {
    // A retry checks with the server, since the cache may hold the very answer that failed.
    const request: RequestInit = { priority: 'low', cache: this.failures > 0 ? 'no-cache' : 'default' };
    try {
      const cues = await readLaterCues(await downloadWasm(assets.cues, () => undefined, request));
      const onProgress = (fraction: number) => {
        this.report({ fraction });
      };
      this.wasm = await instantiateAlone<AnnexExports>(
        await downloadWasm(assets.module, onProgress, request),
      );
      this.arrive(cues);
      this.report({ fraction: 1 });
    } catch (thrown) {
      this.timer = setTimeout(this.fetchNow, Math.min(FIRST_RETRY_MS * 2 ** this.failures, LONGEST_RETRY_MS));
      this.failures += 1;
      this.report({ fraction: 0, failure: asFailure(thrown, 'download') });
    }
  }
}
