import { Shelf } from '../candles/gamenet/shelf';
import { fetchFile, fetchPage, isFile } from './checked';
import type { Copies } from './copies';
import type { Kit, Release, SiteFile } from './release';

export const isFull = (thrown: unknown) =>
  thrown instanceof DOMException && thrown.name === 'QuotaExceededError';

/** Fills the cache of one build, and clears away the others. */
export class Keeper {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly release: Release,
    private readonly copies: Copies,
  ) {}

  /** One kit at a time, so that what two share is fetched once. */
  keep(name: string): Promise<void> {
    const kept = this.queue.then(async () => {
      const { build, kits } = this.release;
      const kit = Object.hasOwn(kits, name) ? kits[name] : undefined;
      if (!kit) throw new Error(`This release has nothing called "${name}".`);
      if (!(await this.copies.holds(build, name))) await this.copies.write(build, name, this.missing(kit));
    });
    this.queue = kept.catch(() => undefined);
    return kept;
  }

  /**
   * Keeps all that any other build holds, or throws. Lack of room is no reason to stay on an old build for
   * ever: what did not fit is played from the network, and from its old copy when there is none.
   */
  async carryOver(): Promise<void> {
    for (const name of await this.copies.kept(Object.keys(this.release.kits))) {
      await this.keep(name).catch((thrown: unknown) => {
        if (!isFull(thrown)) throw thrown;
      });
    }
  }

  /** Removes each other build, unless a page of it is open or it holds a kit that this one lacks. */
  async sweep(isOpen: (build: string) => boolean): Promise<void> {
    const own = this.release.build;
    const holders = await Promise.all(Object.keys(this.release.kits).map((kit) => this.copies.holders(kit)));
    const needed = holders.filter((builds) => !builds.includes(own)).map(([newest]) => newest);
    for (const build of await this.copies.builds())
      if (build !== own && !needed.includes(build) && !isOpen(build)) await this.copies.remove(build);
  }

  /** The page comes first: if the server has moved on to another release, nothing more is asked of it. */
  private async *missing({ page, files }: Kit): AsyncGenerator<[string, Response]> {
    const { copies, release } = this;
    if (page) yield [page, await fetchPage(copies.address(page), release.build)];
    for (const file of files) {
      if ((await copies.read(release.build, file.path)) || (await this.isShelved(file))) continue;
      yield [file.path, (await this.unchanged(file)) ?? (await fetchFile(copies.address(file.path), file))];
    }
  }

  private async isShelved({ shelved, bytes }: SiteFile): Promise<boolean> {
    if (!shelved) return false;
    const part = await new Shelf(this.copies.site, shelved.slot, shelved.sha256).read(shelved.part);
    return part?.length === bytes;
  }

  private async unchanged(file: SiteFile): Promise<Response | undefined> {
    const copy = await this.copies.readAny(file.path);
    return copy && (await isFile(new Uint8Array(await copy.clone().arrayBuffer()), file)) ? copy : undefined;
  }
}
