/**
 * The site's files in Cache Storage: one cache for each build, named after the site's path, since other sites
 * may share the origin. A kit counts only once its seal is there, which is written after its last file.
 */
export class Copies {
  private readonly prefix: string;
  private readonly seals: string;

  constructor(readonly site: string) {
    this.prefix = `site:app:${new URL(site).pathname}:`;
    this.seals = this.address('whole/');
  }

  address(path: string): string {
    return new URL(path, this.site).href;
  }

  /** The newest first. */
  async builds(): Promise<string[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.prefix));
    return names.map((name) => name.slice(this.prefix.length)).reverse();
  }

  read(build: string, path: string): Promise<Response | undefined> {
    return caches.match(this.address(path), { cacheName: this.prefix + build });
  }

  /** From whichever build has it, which is safe for a name that holds a hash of the content. */
  async readAny(path: string): Promise<Response | undefined> {
    for (const build of await this.builds()) {
      const copy = await this.read(build, path);
      if (copy) return copy;
    }
    return undefined;
  }

  async holds(build: string, kit: string): Promise<boolean> {
    return (await this.read(build, this.seals + kit)) !== undefined;
  }

  /** The builds that hold a kit whole. */
  async holders(kit: string): Promise<string[]> {
    const builds = await this.builds();
    const held = await Promise.all(builds.map((build) => this.holds(build, kit)));
    return builds.filter((_, index) => held[index]);
  }

  /** Those of the kits that some build holds whole. */
  async kept(kits: string[]): Promise<string[]> {
    const holders = await Promise.all(kits.map((kit) => this.holders(kit)));
    return kits.filter((_, index) => holders[index]?.length);
  }

  /** Writes the files one by one as they come, and seals the kit if all of them did. */
  async write(build: string, kit: string, files: AsyncIterable<[string, Response]>): Promise<void> {
    const cache = await caches.open(this.prefix + build);
    for await (const [path, response] of files) await cache.put(this.address(path), response);
    await cache.put(this.seals + kit, new Response());
  }

  async remove(build: string): Promise<void> {
    await caches.delete(this.prefix + build);
  }
}
