// G-WEB-3 to 5: brings what GameNet needs, from the cache or the network, and checks every byte of it.

import { isPlainName, readManifest, type Manifest } from './manifest';
import type { Bytes, Loading } from './protocol';
import { sha256 } from './sha256';
import { Shelf } from './shelf';
import { Refused, Transfer } from './transfer';
import { detailOf, Trouble } from './trouble';

const MOST_MANIFEST_BYTES = 1 << 16;
const NOT_FOUND = 404;

interface Part {
  url: string;
  bytes: number;
}

/** A file of the build. */
export interface Built extends Part {
  sha256: string;
}

export interface Sources {
  /** The site's own address, and that of the models' folder. */
  site: string;
  models: string;
  module: Built;
  runtime: Built;
}

interface Parcel {
  /** As the player is told of it. */
  title: string;
  /** Where it is kept, in place of any other version. */
  slot: string;
  sha256: string;
  parts: Part[];
}

export class Delivery {
  /** The bytes of the parcels that have come whole. */
  private delivered = 0;
  private manifestText = '';

  constructor(
    private readonly sources: Sources,
    private readonly tell: (change: Partial<Loading>) => void,
  ) {}

  /** This comes first, since it settles the total. */
  async manifest(name: string): Promise<Manifest> {
    if (!isPlainName(name))
      throw new Trouble('A model goes by a plain name of letters, digits and dashes, such as "gamenet".');
    const text = await this.fetchManifest(name).catch(async (thrown: unknown) => {
      if (isMissing(thrown)) throw new Trouble(`There is no model called "${name}".`);
      const kept = await new Shelf(this.sources.site, slotOf(name)).readLabel();
      if (kept === undefined) throw failedDownload(`The model "${name}"`, thrown);
      return kept;
    });
    const manifest = readManifest(name, text);
    this.manifestText = text;
    const { module, runtime } = this.sources;
    this.tell({ totalBytes: module.bytes + runtime.bytes + manifest.bytes });
    return manifest;
  }

  module(): Promise<Bytes> {
    const { module } = this.sources;
    return this.bring({ title: "GameNet's program", slot: 'module', sha256: module.sha256, parts: [module] });
  }

  runtime(): Promise<Bytes> {
    const { runtime } = this.sources;
    const title = "The network's runtime";
    return this.bring({ title, slot: 'runtime', sha256: runtime.sha256, parts: [runtime] });
  }

  /** Its manifest is kept with it, for a visit with no network. */
  async model(name: string, { parts: files, sha256: hash }: Manifest): Promise<Bytes> {
    const { site, models } = this.sources;
    const parts = files.map(({ file, bytes }) => ({ url: new URL(file, models).href, bytes }));
    const model = await this.bring({ title: `The model "${name}"`, slot: slotOf(name), sha256: hash, parts });
    await new Shelf(site, slotOf(name), hash).writeLabel(this.manifestText);
    return model;
  }

  private async fetchManifest(name: string): Promise<string> {
    const url = new URL(`${name}.json`, this.sources.models).href;
    const into = new Uint8Array(MOST_MANIFEST_BYTES);
    const transfer = new Transfer({ url, into, mayBeShorter: true, cache: 'no-cache' }, 0, () =>
      this.tell({}),
    );
    await transfer.run();
    return new TextDecoder().decode(into.subarray(0, transfer.filled));
  }

  /** Bytes that fail their hash are fetched once more, past every cache. */
  private async bring(parcel: Parcel): Promise<Bytes> {
    const shelf = new Shelf(this.sources.site, parcel.slot, parcel.sha256);
    const whole = new Uint8Array(parcel.parts.reduce((sum, part) => sum + part.bytes, 0));
    await shelf.removeOtherVersions();
    for (const cache of ['default', 'reload'] as const) {
      await this.gather(parcel, shelf, whole, cache).catch((thrown: unknown) => {
        throw failedDownload(parcel.title, thrown);
      });
      if ((await sha256(whole)) === parcel.sha256) {
        this.delivered += whole.length;
        return whole;
      }
      await shelf.clear();
    }
    throw new Trouble(`${parcel.title} arrived damaged: its checksum does not match.`);
  }

  /** Whatever comes of a part is kept, even if it fails, so that the next try goes on from there. */
  private async gather({ parts }: Parcel, shelf: Shelf, whole: Bytes, cache: RequestCache): Promise<void> {
    let start = 0;
    for (const [index, { url, bytes }] of parts.entries()) {
      const into = whole.subarray(start, start + bytes);
      const before = this.delivered + start;
      const onProgress = (filled: number) => this.tell({ bytes: before + filled });
      start += bytes;

      const kept = cache === 'reload' ? undefined : (await shelf.read(index))?.subarray(0, bytes);
      if (kept) into.set(kept);
      if (kept?.length === bytes) {
        onProgress(bytes);
        continue;
      }
      const transfer = new Transfer({ url, into, cache }, kept?.length ?? 0, onProgress);
      await transfer.run().finally(() => shelf.write(index, into.subarray(0, transfer.filled)));
    }
  }
}

const slotOf = (model: string) => `models/${model}`;

const isMissing = (thrown: unknown) => thrown instanceof Refused && thrown.status === NOT_FOUND;

function failedDownload(title: string, thrown: unknown): Trouble {
  const advice = isMissing(thrown) ? ' The game may have been updated: load the page again.' : '';
  return new Trouble(`${title} could not be downloaded: ${detailOf(thrown)}${advice}`);
}
