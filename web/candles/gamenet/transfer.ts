import type { Bytes } from './protocol';

/** A connection that sends nothing for this long is given up, and another is tried. */
export const STALL_MS = 15_000;
/** Before each further attempt. One that gets further than any before it starts the list again. */
const PAUSES_MS = [250, 750, 1500];
const PARTIAL_CONTENT = 206;
const PASSING_STATUSES = [408, 416, 429];

/** The server will not give the file, so that to ask again is of no use. */
export class Refused extends Error {
  constructor(readonly status: number) {
    super(`the server answered with status ${status}`);
  }
}

export interface Wanted {
  url: string;
  into: Bytes;
  /** Whether the file may be shorter than `into`. Such a one is always fetched from its start. */
  mayBeShorter?: boolean;
  /** How the first request from the file's start uses the browser's own cache. */
  cache?: RequestCache;
}

/** The download of one file, which goes on from where a connection left off if the server allows it. */
export class Transfer {
  constructor(
    private readonly wanted: Wanted,
    /** How much of the file is in place. It outlasts a failure. */
    public filled: number,
    private readonly onProgress: (filled: number) => void,
  ) {}

  async run(): Promise<void> {
    let furthest = this.filled;
    let cache = this.wanted.cache ?? 'default';
    for (let pauses = [...PAUSES_MS]; ; cache = 'reload') {
      try {
        await this.attempt(cache);
        return;
      } catch (thrown) {
        if (this.filled > furthest) [furthest, pauses] = [this.filled, [...PAUSES_MS]];
        const pause = pauses.shift();
        if (thrown instanceof Refused || pause === undefined) throw thrown;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  private async attempt(cache: RequestCache): Promise<void> {
    const { url, into, mayBeShorter } = this.wanted;
    if (mayBeShorter || this.filled === into.length) this.filled = 0;
    this.onProgress(this.filled);

    const line = new AbortController();
    const watch = () => setTimeout(() => line.abort(), STALL_MS);
    let watchdog = watch();
    try {
      const request: RequestInit =
        this.filled > 0 ? { cache: 'no-store', headers: { Range: `bytes=${this.filled}-` } } : { cache };
      const reader = this.accept(await fetch(url, { ...request, signal: line.signal }));
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = watch();
        this.store(read.value);
      }
    } catch (thrown) {
      if (line.signal.aborted) throw new Error('the connection stalled', { cause: thrown });
      // This is how fetch reports a cut, no network, and a host that CORS or the page's policy forbids.
      if (thrown instanceof TypeError) throw new Error('the connection failed', { cause: thrown });
      line.abort();
      throw thrown;
    } finally {
      clearTimeout(watchdog);
    }
    if (!mayBeShorter && this.filled < into.length)
      throw new Error(`only ${this.filled} of its ${into.length} bytes arrived`);
  }

  private accept({ ok, status, body }: Response): ReadableStreamDefaultReader<Bytes> {
    if (ok && body) {
      if (status !== PARTIAL_CONTENT) this.filled = 0;
      return body.getReader();
    }
    const passing = status >= 500 || PASSING_STATUSES.includes(status);
    throw passing ? new Error(`the server answered with status ${status}`) : new Refused(status);
  }

  private store(chunk: Bytes): void {
    const { into } = this.wanted;
    if (this.filled + chunk.length > into.length) {
      this.filled = 0;
      throw new Error(`the server sent more than ${into.length} bytes`);
    }
    into.set(chunk, this.filled);
    this.filled += chunk.length;
    this.onProgress(this.filled);
  }
}
