import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { detailsOf, latestSave, salvageReplay, setAside } from '../../web/crash/salvage';
import type { Game } from '../../web/shell/bridge';
import { asFailure } from '../../web/shell/failure';
import { GameStorage, noStorage } from '../../web/shell/storage';

/** A browser's two stores, and the storage of each visit to it. */
function browser(entries: Record<string, string> = {}) {
  const local = new Map(Object.entries(entries));
  const kept = new Map<string, string>();
  const library = {
    failed: false,
    lacks: () => library.failed,
    writes: 0,
    read: (key: string) => kept.get(key),
    write(key: string, text: string) {
      library.writes += 1;
      kept.set(key, text);
    },
  };
  const store = {
    getItem: (key: string) => local.get(key) ?? null,
    setItem: (key: string, text: string) => void local.set(key, text),
    removeItem: (key: string) => void local.delete(key),
  };
  const visit = (open = () => store) => Object.assign(new GameStorage('', open), { library });
  return { local, kept, library, visit };
}

test('a sheltered text is found by a later visit, until the stored one changes', () => {
  const { local, visit } = browser({ run: 'old' });
  const storage = visit();
  storage.shelter('run', 'new');
  expect(storage.latest('run')).toBe('new');
  expect(visit().sheltered('run')).toBe('new');

  local.set('run', 'imported');
  expect(visit().sheltered('run')).toBeNull();
  local.set('run', 'old');
  storage.shelter('run', null);
  expect(visit().sheltered('run')).toBeNull();
  expect(storage.latest('run')).toBe('old');
});

test('a text that was left in the shelter does not come back when its game has ended', () => {
  const { visit, library } = browser();
  visit().shelter('run', 'the first moment');
  const storage = visit();
  storage.write('run', 'played on');
  storage.remove('run');
  expect(visit().sheltered('run')).toBeNull();

  expect(library.writes).toBe(2);
  library.failed = true;
  storage.write('run', 'another');
  expect(library.writes).toBe(3);
});

test('a sheltered text of format 1 opens', () => {
  const { kept, visit } = browser({ run: 'a' });
  kept.set('unsaved:run', readFileSync('tests/data/site/unsaved-1.txt', 'utf8'));
  expect(visit().sheltered('run')).toBe('{"game":"firelight"}\n');
});

test('the same text is sheltered again only if the library has failed', () => {
  const { library, visit } = browser();
  const storage = visit();
  storage.shelter('run', 'new');
  storage.shelter('run', 'new');
  expect(library.writes).toBe(1);
  library.failed = true;
  storage.shelter('run', 'new');
  expect(library.writes).toBe(2);
});

test('a tab that is blocked, or no longer the writer, keeps its text to itself', () => {
  const { kept, visit } = browser({ run: 'old' });
  const closed = visit();
  closed.close();
  for (const storage of [closed, visit(noStorage)]) {
    storage.shelter('run', 'new');
    expect(storage.latest('run')).toBe('new');
    storage.hold('run', '');
    expect(storage.latest('run')).toBeNull();
  }
  expect(kept.size).toBe(0);
});

test('after a crash, the save that was written last is the one to replay and to set aside', () => {
  const [older, later] = ['{"written_at":900}', '{"written_at":1000}'];
  const { local, visit } = browser({ slot1: older, slot2: later, 'slot2.spare': later });
  const game = { recording: noStorage } as unknown as Game;
  const wreck = {
    name: 'afterglass',
    version: 'v1',
    saves: ['slot1', 'slot2', 'slot3'],
    storage: visit(),
    game,
  };
  expect(salvageReplay(wreck)).toEqual({ text: later, reaches: 'lastSave' });

  setAside(wreck, { key: 'slot2', text: later });
  expect(Object.fromEntries(local)).toEqual({ slot1: older, 'slot2.crashed': later });
  expect(latestSave(wreck)?.key).toBe('slot1');
});

test('the details of a crash name the error once, then the version, the browser and the stack', () => {
  const failure = asFailure(new RangeError('too far'), 'crash');
  const lines = detailsOf(failure, { name: 'candles', version: 'v1', saves: [] }, 'A browser').split('\n');
  expect(lines.slice(0, 3)).toEqual(['RangeError: too far', 'candles v1', 'A browser']);
  expect(lines[3]).toContain('storage.test.ts');
});
