// The JavaScript side of src/engine/platform/browser: numbers and bytes below, ordinary values above.

import { accessCalls } from '../access/apply';
import { readSwitch, writeSwitch } from '../access/switches';
import { bestOf, enter } from '../boards/start';
import { Address } from './address';
import type { Annex } from './annex';
import { Failure } from './failure';
import { download, type Arrival } from './files';
import type { Library } from './library';
import { StorageStatus, type GameStorage } from './storage';

/** In the order of engine::Fullscreen. */
export const Fullscreen = { unsupported: 0, off: 1, on: 2 } as const;
export type Fullscreen = (typeof Fullscreen)[keyof typeof Fullscreen];

/** engine::Controller. */
export interface Controller {
  right: number;
  down: number;
  first: boolean;
  second: boolean;
  shoulder: boolean;
  wheel: number;
}

type Calls = Record<string, (...numbers: number[]) => unknown>;

/** The calls into the page that one game has beside the engine's. Growth replaces its memory: do not keep it. */
export type OwnCalls = (memory: () => Uint8Array<ArrayBuffer>) => Calls;

/** What the page does for a game. Arrays are views of its memory, good only during the call. */
export interface Host {
  storage: GameStorage;
  /** The switches that all the games share. */
  shared: GameStorage;
  library: Library;
  pickFile: () => void;
  annex: Annex;
  version: string;
  postSound: (messages: Float32Array) => void;
  fullscreen: () => Fullscreen;
  toggleFullscreen: () => void;
  touch: () => boolean;
  showTree: (json: string) => void;
  showGauges: (gauges: Float32Array) => void;
  ownCalls?: OwnCalls;
}

/** The exports of run.cpp and page.cpp. */
interface Module {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _shell_inbox(slot: number, size: number): number;
  _shell_frame(elapsed: number): void;
  _shell_draw(): void;
  _shell_present(width: number, height: number): void;
  _shell_sync_ui(): void;
  _shell_picture(): void;
  _shell_press(): void;
  _shell_key(): number;
  _shell_steer(...fields: (number | boolean)[]): void;
  _shell_type(): void;
  _shell_open_file(readable: boolean, arrival: Arrival): void;
  _shell_suspend(): void;
  _shell_resume(): void;
  _shell_close_display(): void;
  _shell_open_display(): void;
  _shell_recording(): void;
  _shell_test_call(): void;
  _shell_heap_in_use(): number;
  [own: `_${string}_news`]: ((...numbers: (number | boolean)[]) => void) | undefined;
}

interface ModuleOptions {
  canvas: HTMLCanvasElement;
  page: Calls;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

/** Emscripten's loader. It adds the exports to the options that it is given, then runs main(). */
export type ModuleFactory = (options: ModuleOptions) => Promise<Module>;

const NO_SUCH_KEY = -1;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A running game. Its methods are those of engine::Game, and throw if the module traps. */
export class Game {
  private module!: Module;
  private failure: Failure | undefined;
  private answer = '';
  private pixels: ImageData | undefined;

  private constructor(private readonly host: Host) {}

  static async start(
    create: ModuleFactory,
    compiled: WebAssembly.Module,
    canvas: HTMLCanvasElement,
    host: Host,
  ): Promise<Game> {
    const game = new Game(host);
    await new Promise((resolve, reject) => {
      const options: ModuleOptions = {
        canvas,
        page: {
          ...game.storageCalls(),
          ...game.fileCalls(),
          ...game.hostCalls(),
          ...game.annexCalls(),
          ...game.resultCalls(),
          ...host.ownCalls?.(() => game.module.HEAPU8),
        },
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(compiled, imports).then(done).catch(reject),
      };
      game.module = options as ModuleOptions & Module; // main() calls the page before the loader returns
      create(options).then(resolve, reject);
    });
    if (game.failure) throw game.failure;
    return game;
  }

  frame(elapsed: number): void {
    this.module._shell_frame(elapsed);
  }

  draw(): void {
    this.module._shell_draw();
  }

  present(width: number, height: number): void {
    this.module._shell_present(width, height);
  }

  /** Calls the host's showTree and showGauges for whatever has changed. */
  syncUi(): void {
    this.module._shell_sync_ui();
  }

  suspend(): void {
    this.module._shell_suspend();
  }

  resume(): void {
    this.module._shell_resume();
  }

  closeDisplay(): void {
    this.module._shell_close_display();
  }

  openDisplay(): void {
    this.module._shell_open_display();
    if (this.failure) throw this.failure;
  }

  press(id: string): void {
    this.post(id);
    this.module._shell_press();
  }

  key(name: string): boolean {
    this.post(name);
    return this.module._shell_key() !== 0;
  }

  steer({ right, down, first, second, shoulder, wheel }: Controller): void {
    this.module._shell_steer(right, down, first, second, shoulder, wheel);
  }

  type(id: string, text: string): void {
    this.post(id, text);
    this.module._shell_type();
  }

  openFile(name: string, bytes: Uint8Array | undefined, arrival: Arrival): void {
    this.post(name, bytes ?? '');
    this.module._shell_open_file(bytes !== undefined, arrival);
  }

  picture(name: string): ImageData | undefined {
    this.pixels = undefined;
    this.post(name);
    this.module._shell_picture();
    return this.pixels;
  }

  recording(): string {
    this.module._shell_recording();
    return this.answer;
  }

  testCall(name: string, argument: string): string {
    this.post(name, argument);
    this.module._shell_test_call();
    return this.answer;
  }

  /** Tells the game what only its own page reports, through its export `NAME_news`. */
  news(name: string, ...numbers: (number | boolean)[]): void {
    this.module[`_${name}_news`]?.(...numbers);
  }

  /** Of the module and its annex together. */
  heap(): { heapBytes: number; heapUsedBytes: number } {
    const annex = this.host.annex.heap();
    return {
      heapBytes: this.module.HEAPU8.length + annex.bytes,
      heapUsedBytes: this.module._shell_heap_in_use() + annex.usedBytes,
    };
  }

  private post(...texts: (string | Uint8Array)[]): void {
    texts.forEach((text, slot) => {
      const bytes = typeof text === 'string' ? encoder.encode(text) : text;
      const address = this.module._shell_inbox(slot, bytes.length); // may grow memory, replacing HEAPU8
      this.module.HEAPU8.set(bytes, address);
    });
  }

  private text(address: number, size: number): string {
    return decoder.decode(this.module.HEAPU8.subarray(address, address + size));
  }

  private floats(address: number, count: number): Float32Array {
    return new Float32Array(this.module.HEAPU8.buffer, address, count);
  }

  private storageCalls(): Calls {
    const { storage, shared } = this.host;
    return {
      read: (key, keySize) => {
        const { status, text } = storage.read(this.text(key, keySize));
        if (text === null) return status === StorageStatus.ok ? NO_SUCH_KEY : status;
        this.post(text);
        return status;
      },
      write: (key, keySize, text, size) => storage.write(this.text(key, keySize), this.text(text, size)),
      remove: (key, keySize) => storage.remove(this.text(key, keySize)),
      hold: (key, keySize, text, size) => {
        storage.hold(this.text(key, keySize), this.text(text, size));
      },
      shelter: (key, keySize, kept, text, size) => {
        storage.shelter(this.text(key, keySize), kept ? this.text(text, size) : null);
      },
      sheltered: (key, keySize) => {
        const text = storage.sheltered(this.text(key, keySize));
        if (text !== null) this.post(text);
        return text !== null;
      },
      sharedSwitch: (name, size) => readSwitch(shared, this.text(name, size)) ?? NO_SUCH_KEY,
      shareSwitch: (name, size, on) => {
        writeSwitch(shared, this.text(name, size), on < 0 ? undefined : on > 0);
      },
    };
  }

  private fileCalls(): Calls {
    const { library, pickFile } = this.host;
    return {
      pickFile,
      download: (name, nameSize, text, size) => {
        download(this.text(name, nameSize), this.text(text, size));
      },
      keep: (key, keySize, text, size) => {
        library.write(this.text(key, keySize), this.text(text, size));
      },
      kept: (key, keySize) => {
        const text = library.read(this.text(key, keySize));
        if (text !== undefined) this.post(text);
        return text !== undefined;
      },
      keepingStatus: () => library.status,
      enter: (replay, size) => {
        enter(this.text(replay, size));
      },
      best: (contest, size) => {
        const best = bestOf(this.text(contest, size));
        if (best) this.post(best.initials);
        return best?.score ?? 0;
      },
    };
  }

  private hostCalls(): Calls {
    const { host } = this;
    const address = new Address();
    return {
      now: () => Date.now(),
      utcOffset: () => -new Date().getTimezoneOffset(),
      random: () => crypto.getRandomValues(new Int32Array(1))[0],
      postSound: (messages, count) => {
        host.postSound(this.floats(messages, count));
      },
      fullscreen: host.fullscreen,
      toggleFullscreen: host.toggleFullscreen,
      version: () => {
        this.post(host.version);
      },
      touch: host.touch,
      ...accessCalls,
      option: (name, size) => {
        const value = address.get(this.text(name, size));
        if (value !== null) this.post(value);
        return value !== null;
      },
      setOption: (name, nameSize, kept, value, size) => {
        address.set(this.text(name, nameSize), kept ? this.text(value, size) : null);
      },
    };
  }

  private annexCalls(): Calls {
    const { annex } = this.host;
    return {
      annexReady: () => annex.ready,
      awaitAnnex: () => {
        annex.await();
      },
      callAnnex: (entry, request, size) =>
        annex.call(entry, this.module.HEAPU8.subarray(request, request + size)),
      fetchFromAnnex: (from, into, size) => {
        this.module.HEAPU8.set(annex.bytes(from, size), into);
      },
    };
  }

  private resultCalls(): Calls {
    return {
      showTree: (json, size) => {
        this.host.showTree(this.text(json, size));
      },
      showGauges: (gauges, count) => {
        this.host.showGauges(this.floats(gauges, count));
      },
      givePicture: (rgba, width, height) => {
        this.pixels = new ImageData(width, height);
        this.pixels.data.set(this.module.HEAPU8.subarray(rgba, rgba + this.pixels.data.length));
      },
      giveAnswer: (json, size) => {
        this.answer = this.text(json, size);
      },
      noGraphics: (reason, size) => {
        this.failure = new Failure('graphics', this.text(reason, size));
      },
    };
  }
}
