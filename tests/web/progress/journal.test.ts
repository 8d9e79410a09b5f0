import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseDeviceNote } from '../../../web/progress/device';
import { deflate, inflate } from '../../../web/progress/deflate';
import { Journal } from '../../../web/progress/journal';
import { placeOf, type Stores, type Texts } from '../../../web/progress/stores';
import { worthOf } from '../../../web/progress/worth';

const sample = (name: string) => readFileSync(`tests/data/${name}`, 'utf8');

/** A write is one key of localStorage, or one transaction of a library. */
class FailingStores implements Stores {
  readonly texts: Map<string, string>;
  writes = 0;
  fails: (write: number) => boolean = () => false;

  constructor(texts: Record<string, string>) {
    this.texts = new Map(Object.entries(texts));
  }

  get games(): Record<string, string> {
    return Object.fromEntries([...this.texts].filter(([key]) => !key.startsWith('site:')));
  }

  read(keys: string[]): Promise<Texts> {
    return Promise.resolve(new Map(keys.map((key) => [key, this.texts.get(key) ?? null])));
  }

  write(texts: Texts): Promise<void> {
    let library = '';
    for (const [key, text] of texts) {
      const { owner, inLibrary } = placeOf(key);
      if ((!inLibrary || library !== owner) && this.fails(this.writes++))
        return Promise.reject(new DOMException('', 'QuotaExceededError'));
      library = inLibrary ? owner : '';
      if (text === null) this.texts.delete(key);
      else this.texts.set(key, text);
    }
    return Promise.resolve();
  }
}

const BEFORE = { 'firelight:run': 'old', 'firelight:run.spare': 'old', 'afterglass:slot1': 'kept' };
const AFTER = { 'firelight:run': 'new', 'candles:library/last-game': 'new', 'afterglass:slot1': 'kept' };
const IMPORT: Texts = new Map([
  ['candles:library/last-game', 'new'],
  ['firelight:run.spare', null],
  ['firelight:run', 'new'],
]);
/** More than a change makes. */
const WRITES = [...Array(10).keys()];

const holds = (work: Promise<void>) =>
  work.then(
    () => true,
    () => false,
  );

describe('an import is all or nothing', () => {
  it.each(WRITES)('when write %i fails', async (failing) => {
    const stores = new FailingStores(BEFORE);
    stores.fails = (write) => write === failing;
    const journal = new Journal(stores);
    const done = await holds(journal.write(IMPORT));
    expect(stores.games).toEqual(done ? AFTER : BEFORE);
    expect((await journal.lastImport()) !== undefined).toBe(done);
  });

  it.each(WRITES)('when the tab dies at write %i, and again as it mends', async (last) => {
    const stores = new FailingStores(BEFORE);
    const journal = new Journal(stores);
    stores.fails = (write) => write >= last;
    const done = await holds(journal.write(IMPORT));
    const next = stores.writes + 1;
    stores.fails = (write) => write >= next;
    await holds(journal.mend());

    stores.fails = () => false;
    if (stores.texts.has('site:importing')) await journal.mend();
    expect(stores.games).toEqual(done ? AFTER : BEFORE);
    expect(stores.texts.has('site:library/pending')).toBe(false);
  });

  it.each(WRITES)('and so is its undo, when the tab dies at write %i', async (last) => {
    const stores = new FailingStores(BEFORE);
    const journal = new Journal(stores);
    await journal.write(IMPORT);
    stores.writes = 0;
    stores.fails = (write) => write >= last;
    const undone = await holds(journal.undo());
    stores.fails = () => false;
    await journal.mend();
    expect(stores.games).toEqual(undone ? BEFORE : AFTER);
    expect((await journal.lastImport()) === undefined).toBe(undone);
  });

  it('writes nothing if a game has started in another tab', async () => {
    const stores = new FailingStores(BEFORE);
    await expect(new Journal(stores, () => false).write(IMPORT)).rejects.toMatchObject({
      reason: 'overtaken',
    });
    expect(Object.fromEntries(stores.texts)).toEqual(BEFORE);
  });

  it('names a full storage, and keeps the undo of the import before', async () => {
    const stores = new FailingStores(BEFORE);
    const journal = new Journal(stores);
    await journal.write(IMPORT);
    const failing = stores.writes + 3;
    stores.fails = (write) => write === failing;
    await expect(journal.write(new Map([['firelight:run', 'newest']]))).rejects.toMatchObject({
      reason: 'full',
    });
    await journal.undo();
    expect(stores.games).toEqual(BEFORE);
  });
});

it('an undo names the games whose play it would lose, and leaves the others alone', async () => {
  const stores = new FailingStores(BEFORE);
  const journal = new Journal(stores);
  await journal.write(IMPORT);
  stores.texts.set('firelight:run.spare', 'new').set('afterglass:slot1', 'played on');
  expect((await journal.lastImport())?.changedSince).toEqual([]);
  stores.texts.set('firelight:run', 'played on');
  expect((await journal.lastImport())?.changedSince).toEqual(['firelight']);
  await journal.undo();
  expect(stores.games).toEqual({ ...BEFORE, 'afterglass:slot1': 'played on' });
});

it('the samples of format 1 open, and a damaged journal offers no undo', async () => {
  const stores = new FailingStores({
    'site:library/undo': sample('site/journal-1.json'),
    'site:music': 'off',
  });
  const journal = new Journal(stores);
  expect(await journal.lastImport()).toEqual({ at: 1798200000000, changedSince: [] });
  await journal.undo();
  expect(stores.texts.get('site:music')).toBe('on');
  for (const text of ['{', 'null', '{"format":1,"at":1,"changes":[7]}', '{"format":2,"at":1,"changes":[]}']) {
    stores.texts.set('site:library/undo', text);
    expect(await journal.lastImport()).toBeUndefined();
  }
  expect(parseDeviceNote(sample('site/device-1.json'))?.id).toBe('5be0cd19137e2179');
  expect(parseDeviceNote('{"id":"<b>"}')).toBeUndefined();
});

it('inflating stops at its limit, and refuses what is not deflated', async () => {
  const deflated = await deflate(new Uint8Array(100_000));
  expect(await inflate(deflated, 100_000)).toHaveLength(100_000);
  await expect(inflate(deflated, 99_999)).rejects.toThrow('more than 99999 bytes');
  await expect(inflate(deflated.slice(0, 40), 100_000)).rejects.toThrow('cannot be unpacked');
});

it.each([
  ['firelight:profile', sample('firelight/profile-2.json'), 'keeping'],
  ['firelight:run', sample('firelight/save-2.json'), 'keeping'],
  ['candles:profile', sample('candles/profile-1.json'), 'keeping'],
  ['afterglass:slot3', sample('afterglass/save-1.json'), 'keeping'],
  ['firelight:profile', '{"tally":{"nights":1}}', 'little'],
  ['candles:profile', '{"tallies":{"hound":null}}', 'nothing'],
  ['afterglass:slot1', '{"cut', 'nothing'],
])('%s is weighed at a glance (%#)', (stored, text, worth) => {
  expect(worthOf((game, key) => (`${game}:${key}` === stored ? text : null))).toBe(worth);
});
