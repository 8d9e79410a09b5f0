// Writes many keys of two stores as one change, and remembers how to take it back. docs/progress.md has the steps.

import { statusOf, StorageStatus } from '../shell/storage';
import { Refusal } from './review';
import { WRITING } from './start';
import { libraryKey, placeOf, type Stores, type Texts } from './stores';

const JOURNAL_FORMAT = 1;
const FLAG = `site:${WRITING}`;
const PENDING = libraryKey('site', 'pending');
const UNDO = libraryKey('site', 'undo');

interface Change {
  key: string;
  before: string | null;
  after: string | null;
}

interface Page {
  format: number;
  /** Unix milliseconds. */
  at: number;
  changes: Change[];
}

export interface LastImport {
  at: number;
  /** The games, and `site` for the shared settings, that have stored something since that an undo would lose. */
  changedSince: string[];
}

const isText = (value: unknown) => value === null || typeof value === 'string';

/** Nothing, if it is damaged or from a newer version. */
function readPage(text: string | null | undefined): Page | undefined {
  try {
    const page = JSON.parse(text ?? '') as Page;
    const sound = page.changes.every(
      ({ key, before, after }) => key.includes(':') && isText(before) && isText(after),
    );
    return page.format === JOURNAL_FORMAT && Number.isFinite(page.at) && sound ? page : undefined;
  } catch {
    return undefined;
  }
}

/** A game may write a file again as it opens it, spelled its own way. The checksum then stays. */
const contentOf = (text?: string | null) => /"checksum":\s*"(\w+)"/.exec(text ?? '')?.[1] ?? text ?? '';

const keysOf = (page: Page) => page.changes.map(({ key }) => key);
const refusalFor = (thrown: unknown) =>
  new Refusal(statusOf(thrown) === StorageStatus.full ? 'full' : 'blocked');

export class Journal {
  /** `alone` says whether every game is still stopped. One that starts after the flag is up waits by itself. */
  constructor(
    private readonly stores: Stores,
    private readonly alone = () => true,
  ) {}

  /** All or nothing. It becomes the one import that can be undone. */
  write(texts: Texts): Promise<void> {
    return this.change(texts, true);
  }

  async lastImport(): Promise<LastImport | undefined> {
    const page = await this.page(UNDO);
    if (!page) return undefined;
    const now = await this.stores.read(keysOf(page));
    const moved = page.changes.filter(
      ({ key, after }) => !key.endsWith('.spare') && contentOf(now.get(key)) !== contentOf(after),
    );
    return { at: page.at, changedSince: [...new Set(moved.map(({ key }) => placeOf(key).owner))] };
  }

  async undo(): Promise<void> {
    const page = await this.page(UNDO).catch(() => undefined);
    if (!page) throw new Refusal('blocked');
    await this.change(new Map(page.changes.map(({ key, before }) => [key, before])), false);
  }

  /** Takes back a change that was not finished. A key that has been written since is left alone. */
  async mend(): Promise<void> {
    const page = await this.page(PENDING);
    if (page) {
      const now = await this.stores.read(keysOf(page));
      const written = page.changes.filter(({ key, after }) => now.get(key) === after);
      await this.stores.write(new Map(written.map(({ key, before }) => [key, before])));
      await this.put([PENDING, null]);
    }
    await this.put([FLAG, null]);
  }

  private async change(texts: Texts, undoable: boolean): Promise<void> {
    try {
      await this.mend();
      const before = await this.stores.read([...texts.keys()]);
      const changes = [...texts].map(([key, after]) => ({ key, before: before.get(key) ?? null, after }));
      const page = JSON.stringify({ format: JOURNAL_FORMAT, at: Date.now(), changes } satisfies Page);
      await this.put([FLAG, String(JOURNAL_FORMAT)]);
      if (!this.alone()) throw new Refusal('overtaken');
      await this.put([PENDING, page]);
      await this.stores.write(texts);
      const written = await this.stores.read([...texts.keys()]);
      if (changes.some(({ key, after }) => written.get(key) !== after))
        throw new Error('A write did not hold.');
      // With this one transaction the change stands.
      await this.put([PENDING, null], [UNDO, undoable ? page : null]);
    } catch (thrown) {
      await this.recover();
      throw thrown instanceof Refusal ? thrown : refusalFor(thrown);
    }
    await this.put([FLAG, null]).catch(() => undefined); // or the next start does
  }

  /** Without the flag, no game's key has been touched. */
  private async recover(): Promise<void> {
    const flagged = await this.stores.read([FLAG]).then(
      (found) => Boolean(found.get(FLAG)),
      () => false,
    );
    if (!flagged) return;
    await this.mend().catch(() => {
      throw new Refusal('halfDone');
    });
  }

  private put(...texts: [string, string | null][]): Promise<void> {
    return this.stores.write(new Map(texts));
  }

  private async page(key: string): Promise<Page | undefined> {
    return readPage((await this.stores.read([key])).get(key));
  }
}
