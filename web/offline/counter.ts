import type { Copies } from './copies';
import { DEVELOPING, type Release } from './release';

const SERVER_ERROR = 500;

/** Storage that has broken must not take the network's answer away too. */
const orNothing = <T>(reading: Promise<T>) => reading.catch(() => undefined);

/** Answers requests from the copies and the network. A page names its files by hash, so builds cannot mix. */
export class Counter {
  constructor(
    private readonly release: Release,
    private readonly copies: Copies,
  ) {}

  /** The game whose page is at a path from the site's root, however a host or a link spells it. */
  gameAt(path: string): string | undefined {
    const folderOf = (page: string) => page.replace(/(^|\/)(index(\.html)?)?$/, '');
    const kits = Object.entries(this.release.kits);
    return kits.find(([, { page }]) => page !== undefined && folderOf(page) === folderOf(path))?.[0];
  }

  /** This build's copy; else the network; else another build's copy; else nothing. */
  async page(game: string, request: Request): Promise<Response | undefined> {
    const own = await orNothing(this.wholePage(game, this.release.build));
    if (own && !own.headers.has(DEVELOPING)) return own;
    const live = await orNothing(fetch(request));
    if (live && live.status < SERVER_ERROR) return live;
    if (own)
      console.warn('The server of `npm start` does not answer. This is the last build that it served.');
    const [other] = (await orNothing(this.copies.holders(game))) ?? [];
    return own ?? (other === undefined ? live : await this.wholePage(game, other));
  }

  async file(path: string, request: Request): Promise<Response> {
    return (await orNothing(this.copies.readAny(path))) ?? fetch(request);
  }

  /** A model's manifest has no hash in its name, so it comes from the build of the script that asks for it. */
  async manifest(path: string, request: Request, asker = ''): Promise<Response> {
    return (await orNothing(this.beside(asker, path))) ?? fetch(request);
  }

  private async beside(script: string, path: string): Promise<Response | undefined> {
    const own = this.release.build;
    for (const build of [own, ...(await this.copies.builds())])
      if (await this.copies.read(build, script)) return this.copies.read(build, path);
    return this.copies.read(own, path);
  }

  private async wholePage(game: string, build: string): Promise<Response | undefined> {
    const page = this.release.kits[game]?.page;
    return page && (await this.copies.holds(build, game)) ? this.copies.read(build, page) : undefined;
  }
}
