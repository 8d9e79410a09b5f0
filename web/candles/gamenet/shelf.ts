import type { Bytes } from './protocol';

const CACHE_NAME = 'candles:gamenet';
const LABEL = 'manifest';

/**
 * G-WEB-4: the parts of one version of one thing, kept in Cache Storage under its hash. No call fails: a page
 * on plain http has no such storage, and it may be full or forbidden. What is read is not to be trusted.
 */
export class Shelf {
  private readonly everyVersion: string;
  private readonly thisVersion: string;

  /** The keys are addresses under `site`, which nothing ever fetches. */
  constructor(site: string, slot: string, sha256 = '') {
    this.everyVersion = new URL(`kept/${slot}/`, site).href;
    this.thisVersion = `${this.everyVersion}${sha256}/`;
  }

  read(part: number): Promise<Bytes | undefined> {
    return this.use(async (cache) => {
      const kept = await cache.match(`${this.thisVersion}${part}`);
      return kept && new Uint8Array(await kept.arrayBuffer());
    });
  }

  async write(part: number, bytes: Bytes): Promise<void> {
    await this.use((cache) => cache.put(`${this.thisVersion}${part}`, new Response(bytes)));
  }

  /** Keeps a model's manifest beside its parts. */
  async writeLabel(text: string): Promise<void> {
    await this.use((cache) => cache.put(this.thisVersion + LABEL, new Response(text)));
  }

  /** That of whichever version is kept. */
  readLabel(): Promise<string | undefined> {
    return this.use(async (cache) => {
      const keys = (await cache.keys()).map(({ url }) => url);
      const key = keys.find((url) => url.startsWith(this.everyVersion) && url.endsWith(LABEL));
      return key && (await cache.match(key))?.text();
    });
  }

  clear(): Promise<void> {
    return this.remove((key) => key.startsWith(this.thisVersion));
  }

  removeOtherVersions(): Promise<void> {
    return this.remove((key) => key.startsWith(this.everyVersion) && !key.startsWith(this.thisVersion));
  }

  private async remove(unwanted: (key: string) => boolean): Promise<void> {
    await this.use(async (cache) => {
      for (const key of await cache.keys()) if (unwanted(key.url)) await cache.delete(key);
    });
  }

  private async use<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
    try {
      return await work(await caches.open(CACHE_NAME));
    } catch {
      return undefined;
    }
  }
}
