import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MOST_PART_BYTES } from '../../../web/candles/gamenet/manifest';
import {
  hashOf,
  LAYOUT,
  MODEL,
  MODULE,
  noise,
  RUNTIME,
  Server,
  Storage,
  Visit,
  type Mishap,
} from './stand-ins';

const MANIFEST = 'models/gamenet.json';
const PART = 'models/gamenet.0';
const TOTAL = MODULE.length + RUNTIME.length + MODEL.length;

let server: Server;
let storage: Storage;

beforeEach(() => {
  server = new Server();
  storage = new Storage();
  vi.stubGlobal('fetch', server.fetch);
  vi.stubGlobal('caches', storage);
  vi.useFakeTimers();
  vi.setTimerTickMode('nextTimerAsync'); // no pause or stall takes real time
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const always = (mishap: Mishap) => Array<Mishap>(50).fill(mishap);

async function expectToLoad(name = 'gamenet', model = MODEL): Promise<Visit> {
  const visit = new Visit();
  expect(await visit.load(name)).toMatchObject({ phase: 'ready', cause: '' });
  expect(visit.buildNetwork).toHaveBeenCalledExactlyOnceWith(RUNTIME, model);
  return visit;
}

async function causeOf(visit = new Visit(), name = 'gamenet'): Promise<string> {
  const { phase, cause } = await visit.load(name);
  expect(phase).toBe('failed');
  return cause;
}

describe('a first visit', () => {
  test('G-WEB-4, G-WEB-5: the parts are joined, and play waits for a build and three warm-up steps', async () => {
    const { history, loading, network } = await expectToLoad();
    const phases = [...new Set(history.map(({ phase }) => phase))];
    expect(phases).toEqual(['downloading', 'building', 'warmingUp', 'ready']);
    expect(network).toHaveBeenCalledTimes(3);
    expect(loading).toMatchObject({
      bytes: TOTAL,
      totalBytes: TOTAL,
    });
  });

  test('G-WEB-5: on a slow line, progress rises through the module, the model and the runtime', async () => {
    let now = 0;
    vi.stubGlobal('performance', { now: () => (now += 60) });
    const bytes = (await expectToLoad()).history.map((loading) => loading.bytes);
    expect(bytes).toEqual(bytes.toSorted((a, b) => a - b));
    expect(Math.max(...bytes.map((each, index) => each - (bytes[index - 1] ?? 0)))).toBeLessThanOrEqual(200);
    expect(bytes.at(-1)).toBe(TOTAL);
  });

  test('G-WEB-4: on plain http, with no Cache Storage and no crypto.subtle, it loads and still checks', async () => {
    vi.stubGlobal('caches', undefined);
    vi.stubGlobal('crypto', {});
    await expectToLoad();
    server.spoil(PART, ...always('corrupt'));
    expect(await causeOf()).toContain('arrived damaged');
  });

  test('G-WEB-7: the manifest and the parts come from the base address, and the rest from the site', async () => {
    const base = 'https://elsewhere.test/x/';
    for (const [path, bytes] of [...server.files]) server.files.set(path.replace('models/', base), bytes);
    expect(await new Visit(base).load()).toMatchObject({ phase: 'ready' });
    const fromBase = server.askedFor(base).map((url) => url.replace(base, ''));
    expect(fromBase).toEqual(['gamenet.json', 'gamenet.0', 'gamenet.1']);
    expect(server.askedFor('models/')).toEqual([]);
  });
});

describe('the manifest', () => {
  test.each(['', '../x', 'a/b', 'https://elsewhere.test/x', '//elsewhere.test/x', 'x?y', 'x#y', '.x', 'x\n'])(
    'G-WEB-3: the name %j is refused without a request',
    async (name) => {
      expect(await causeOf(new Visit(), name)).toContain('plain name');
      expect(server.asked).toEqual([]);
    },
  );

  test.each([
    [{ layout: 'f'.repeat(16) }, `its layout is ${'f'.repeat(16)}, and this version's is ${LAYOUT}`],
    [{ layout: 7 }, '"layout"'],
    [{ format: 2 }, 'is of format 2, and this version reads format 1'],
    [{ format: null }, 'names no format'],
    [{ step_seconds: 0.05 }, '"step_seconds"'],
    [{ sha256: 'abc' }, '"sha256"'],
    [{ weights: -1 }, '"weights"'],
    [{ bytes: 2 ** 40 }, '"bytes"'],
    [{ bytes: 1501 }, 'its parts come to 1500 bytes, not 1501'],
    [{ parts: 'x' }, 'lists no parts'],
    [{ parts: [null] }, 'part 1 is not a plain name'],
    [{ parts: [{ file: 'https://elsewhere.test/x', bytes: 1500 }] }, 'part 1 is not a plain name'],
    [{ bytes: MOST_PART_BYTES + 1, parts: [{ file: 'x', bytes: MOST_PART_BYTES + 1 }] }, 'at most 24 MiB'],
  ])('G-WEB-3, G-WEB-4: %j is refused before any large download', async (changes, words) => {
    server.publish('gamenet', MODEL, changes);
    expect(await causeOf()).toContain(words);
    expect(server.asked.filter((path) => path !== 'module.wasm')).toEqual([MANIFEST]);
  });

  test.each([
    ['<!doctype html>', 'the server sent a web page instead'],
    ['{"format":1,', 'it is not JSON'],
    ['null', 'names no format'],
    [' '.repeat(70_000), 'more than 65536 bytes'],
  ])('G-WEB-3: what is no manifest is named (%#)', async (text, words) => {
    server.write(MANIFEST, text);
    expect(await causeOf()).toContain(words);
  });

  test('G-WEB-5: a model that is not there is said to be missing, at once', async () => {
    expect(await causeOf(new Visit(), 'other')).toBe('There is no model called "other".');
    expect(server.asked).toHaveLength(1);
  });
});

describe.each([
  [PART, 'The model "gamenet"'],
  ['runtime.wasm', "The network's runtime"],
])('the download of %s', (path, title) => {
  test.each(['cut', 'stall', 'short'] as const)(
    'G-WEB-5: goes on from where a %s left it',
    async (mishap) => {
      server.spoil(path, mishap, mishap, mishap, mishap);
      await expectToLoad();
      const ranges = [200, 400, 600, 800].map((from) => `${path} bytes=${from}-`);
      expect(server.askedFor(path)).toEqual([path, ...ranges]);
    },
  );

  test('G-WEB-5: starts again where the server gives no ranges', async () => {
    server.honoursRanges = false;
    server.spoil(path, 'cut');
    await expectToLoad();
  });

  test.each(['offline', 'corrupt', 'long', 503] as const)(
    'G-WEB-5: survives one mishap: %s',
    async (mishap) => {
      server.spoil(path, mishap);
      await expectToLoad();
      expect(server.cacheModes[server.asked.lastIndexOf(path)]).toBe('reload');
    },
  );

  test.each([
    ['offline', 'could not be downloaded: the connection failed.'],
    ['cut', 'could not be downloaded: the connection failed.'],
    ['stall', 'could not be downloaded: the connection stalled.'],
    ['short', 'could not be downloaded: only 200 of its'],
    ['long', 'could not be downloaded: the server sent more than'],
    ['corrupt', 'arrived damaged: its checksum does not match.'],
    [503, 'could not be downloaded: the server answered with status 503.'],
    [404, 'could not be downloaded: the server answered with status 404. The game may have been updated'],
  ] as const)('G-WEB-5: a lasting mishap (%s) is explained, and a later try works', async (mishap, words) => {
    server.honoursRanges = false;
    server.spoil(path, ...always(mishap));
    const visit = new Visit();
    expect(await causeOf(visit)).toContain(`${title} ${words}`);
    expect(visit.buildNetwork).not.toHaveBeenCalled();
    expect(server.askedFor(path).length).toBeLessThanOrEqual(4);
    server.spoil(path);
    await expectToLoad();
  });

  test('G-WEB-4: a later try keeps what the failed one fetched', async () => {
    server.spoil(path, 'cut', ...always('offline'));
    await causeOf();
    server.spoil(path);
    server.asked.length = 0;
    await expectToLoad();
    expect(server.askedFor(path)).toEqual([`${path} bytes=200-`]);
  });
});

describe('the cache', () => {
  test('G-WEB-4: a return visit fetches only the manifest', async () => {
    await expectToLoad();
    server.asked.length = 0;
    expect((await expectToLoad()).loading.bytes).toBe(TOTAL);
    expect(server.asked).toEqual([MANIFEST]);
  });

  test('with no network, a model that was downloaded loads by its kept manifest', async () => {
    await expectToLoad();
    server.spoil(MANIFEST, ...always('offline'));
    await expectToLoad();
    server.spoil('models/other.json', ...always('offline'));
    expect(await causeOf(new Visit(), 'other')).toContain('the connection failed');
  });

  test('G-WEB-4: a failed write is harmless', async () => {
    storage.full = true;
    await expectToLoad();
    expect(storage.entries.size).toBe(0);
  });

  test.each([0, 77, 300, 5000])(
    'G-WEB-4: entries spoilt to %i bytes are fetched again, and mended',
    async (size) => {
      await expectToLoad();
      const sound = new Map(storage.entries);
      for (const key of sound.keys()) storage.entries.set(key, noise(key, size));
      await expectToLoad();
      expect(storage.entries).toEqual(sound);
    },
  );

  test('G-WEB-4: a new version takes the place of the old, and leaves other models alone', async () => {
    const [other, newer] = [noise('other', 1200), noise('newer', 1300)];
    server.publish('gamenet-large', other);
    await expectToLoad();
    await expectToLoad('gamenet-large', other);
    server.publish('gamenet', newer);
    await expectToLoad('gamenet', newer);
    const kept = new Set([...storage.entries.keys()].map((key) => key.split('/').at(-2)));
    expect(kept).toEqual(new Set([MODULE, RUNTIME, other, newer].map(hashOf)));
  });
});

describe('the network', () => {
  test('G-WEB-5: one that cannot be built, or answers with no numbers, never becomes ready', async () => {
    const [unbuilt, broken] = [new Visit(), new Visit()];
    unbuilt.buildNetwork.mockRejectedValue(new Error('protobuf parsing\nfailed'));
    expect(await causeOf(unbuilt)).toBe('The model "gamenet" could not be built: protobuf parsing failed.');
    broken.network.mockResolvedValue(Float32Array.of(NaN));
    expect(await causeOf(broken)).toBe('The model "gamenet" does not work: its answers are not all numbers.');
  });

  test('G-WEB-1: steps are answered in order, until it throws, which is reported', async () => {
    const { service, network, reports } = await expectToLoad();
    const step = (game: number) => service.obey({ kind: 'step', game, turn: Uint8Array.of(game) });
    reports.length = 0;
    await Promise.all([step(1), step(2)]);
    network.mockRejectedValueOnce(new Error('out of memory'));
    await Promise.all([step(3), step(4)]);
    expect(reports).toMatchObject([
      { kind: 'dreamt', game: 1, dreamt: Uint8Array.of(1) },
      { kind: 'dreamt', game: 2, dreamt: Uint8Array.of(2) },
      { kind: 'loading', change: { phase: 'failed', cause: 'The network failed: out of memory.' } },
    ]);
  });
});
