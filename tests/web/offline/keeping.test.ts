import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Shelf } from '../../../web/candles/gamenet/shelf';
import { Copies } from '../../../web/offline/copies';
import { DEVELOPING } from '../../../web/offline/release';
import { Build, Caches, hashOf, Host, MANIFEST, RUNTIME, SITE } from './stand-ins';

const MODULE = 'assets/firelight-one.wasm';
const copies = new Copies(SITE);
const nobody = () => false;

let host: Host;
let storage: Caches;
let one: Build;
let two: Build;

beforeEach(() => {
  [host, storage, one, two] = [new Host(), new Caches(), new Build('one'), new Build('two')];
  host.build = one;
  vi.stubGlobal('fetch', host.fetch);
  vi.stubGlobal('caches', storage);
});

afterEach(() => vi.unstubAllGlobals());

async function keepThenRelease(...kits: string[]): Promise<void> {
  for (const kit of kits) await one.keeper.keep(kit);
  host.build = two;
  host.asked.length = 0;
}

describe('keeping a game', () => {
  test('fetches each of its files once, and nothing of another game', async () => {
    await Promise.all([one.keeper.keep('firelight'), one.keeper.keep('firelight')]);
    expect(host.asked).toEqual(['index.html', 'assets/font.woff2', 'assets/firelight-one.js', MODULE]);
    host.build = undefined;
    expect([await one.open('firelight'), await one.open('candles')]).toEqual([
      one.files.get('index.html'),
      undefined,
    ]);
  });

  const typed = (text: string, type: string) => new Response(text, { headers: { 'Content-Type': type } });
  test.each<[string, string, (text: string) => Response, string]>([
    ['an error', MODULE, (text) => new Response(text, { status: 503 }), 'status 503'],
    ['a web page', MODULE, () => typed('<html>', 'text/html'), 'sent text/html'],
    ['a file cut short', MODULE, (text) => new Response(text.slice(1)), 'cut short'],
    ['other bytes of the same length', MODULE, (text) => new Response(text.toUpperCase()), 'another release'],
    [
      'a script of the wrong type',
      'assets/firelight-one.js',
      (text) => typed(text, 'text/plain'),
      'text/plain',
    ],
    ['a page cut short', 'index.html', (text) => typed(text.slice(0, -3), 'text/html'), 'cut short'],
    [
      'the page of another build',
      'index.html',
      (text) => typed(text.replace('one', 'two'), 'text/html'),
      'release',
    ],
  ])('is refused whole if it meets %s, and succeeds later', async (_, path, answer, cause) => {
    host.spoilt.set(path, answer);
    await expect(one.keeper.keep('firelight')).rejects.toThrow(cause);
    host.build = undefined;
    expect(await one.open('firelight')).toBeUndefined();

    host.build = one;
    host.spoilt.clear();
    await one.keeper.keep('firelight');
    expect(await copies.holders('firelight')).toEqual(['one']);
  });

  test('goes past an HTTP cache that holds a wrong answer', async () => {
    host.spoilt.set(MODULE, (text, cache) => new Response(cache === 'reload' ? text : 'stale'));
    await one.keeper.keep('firelight');
    expect(await (await copies.readAny(MODULE))?.text()).toBe(one.files.get(MODULE));
  });

  test('accepts a page to which the host has added a script', async () => {
    host.spoilt.set('index.html', (text) => typed(`${text}<script src="host.js"></script>`, 'text/html'));
    await one.keeper.keep('firelight');
    expect(await copies.holds('one', 'firelight')).toBe(true);
  });
});

describe('an update', () => {
  test('brings the kept games alone, and only the files that changed', async () => {
    await keepThenRelease('candles');
    await two.keeper.carryOver();
    expect(host.asked).toEqual(['candles/index.html', 'assets/candles-two.js', 'assets/candles-two.wasm']);
    expect([await one.open('candles'), await two.open('candles')]).toEqual(
      [one, two].map(({ files }) => files.get('candles/index.html')),
    );
  });

  test('fails as a whole if one game does not arrive, and what came of it is swept away', async () => {
    await keepThenRelease('firelight', 'candles');
    host.spoilt.set('assets/candles-two.wasm', () => new Response('cut'));
    await expect(two.keeper.carryOver()).rejects.toThrow('candles-two.wasm');
    expect(await one.open('firelight')).toContain('"one"');
    await one.keeper.sweep(nobody);
    expect(await copies.builds()).toEqual(['one']);
  });

  test('that does not fit plays from the network, and from the old copy when there is none', async () => {
    await keepThenRelease('candles');
    storage.full = true;
    await two.keeper.carryOver();
    await two.keeper.sweep(nobody);
    expect(await two.open('candles')).toContain('"two"');
    host.build = undefined;
    expect(await two.open('candles')).toContain('"one"');
  });

  test("leaves an open page its files, then removes them, and nobody else's", async () => {
    const others = ['candles:gamenet', 'site:app:/a/:one', 'site:app:/a/b/c/:one', 'a-neighbour'];
    for (const name of others) await storage.open(name);
    await keepThenRelease('firelight');
    await two.keeper.carryOver();
    await two.keeper.sweep((build) => build === 'one');
    expect((await two.counter.file(MODULE, new Request(SITE + MODULE))).status).toBe(200);
    await two.keeper.sweep(nobody);
    expect(await storage.keys()).toEqual([...others, 'site:app:/a/b/:two']);
  });

  test("fetches no runtime that GameNet has shelved, and gives each worker its own build's manifest", async () => {
    const runtime = one.files.get(RUNTIME) ?? '';
    await new Shelf(SITE, 'runtime', hashOf(runtime)).write(0, new TextEncoder().encode(runtime));
    await keepThenRelease('gamenet');
    await two.keeper.carryOver();
    expect(host.asked).toEqual(['assets/worker-two.js', MANIFEST]);
    for (const build of ['one', 'two']) {
      const asker = `${SITE}assets/worker-${build}.js`;
      expect(await (await two.counter.manifest(MANIFEST, new Request(SITE + MANIFEST), asker)).text()).toBe(
        build,
      );
    }
  });
});

test('under `npm start` each rebuild shows at once, and the last one plays with a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  host.headers = { [DEVELOPING]: 'yes' };
  await keepThenRelease('firelight');
  expect(await one.open('firelight')).toContain('"two"');
  host.build = undefined;
  expect(await one.open('firelight')).toContain('"one"');
  expect(warn).toHaveBeenCalledOnce();
});

test('storage that throws leaves the network to answer', async () => {
  const broken = () => Promise.reject(new Error('Broken.'));
  vi.stubGlobal('caches', { keys: broken, match: broken });
  expect(await one.open('candles')).toContain('"one"');
  expect((await one.counter.file(MODULE, new Request(SITE + MODULE))).status).toBe(200);
});

test('a page is known however its address is spelled, and no other address falls back to one', () => {
  const gamesAt = (...paths: string[]) => new Set(paths.map((path) => one.counter.gameAt(path)));
  expect(gamesAt('', 'index.html', 'index')).toEqual(new Set(['firelight']));
  expect(gamesAt('candles', 'candles/', 'candles/index.html')).toEqual(new Set(['candles']));
  expect(gamesAt('other/', 'candles/x', 'notices.txt', 'assets/', 'reindex')).toEqual(new Set([undefined]));
});
