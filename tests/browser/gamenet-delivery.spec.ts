// How GameNet's runtime and model reach the page. tests/web/gamenet has the loader's other cases.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { test as bare, type BrowserContext, type Page } from '@playwright/test';
import { buildFolder } from '../../tools/scripts/cmake.ts';
import { serve } from '../../tools/scripts/server.ts';
import { siteFolder, sitePreset } from '../../tools/scripts/site.ts';
import { GAMENET_OWN } from '../../web/site/kits.ts';
import { CandlesPage, type Place } from './candles-page';
import { expect, test } from './fixture';
import { HELD_QUERY } from './held-page';
import { undrawn } from './undrawn';

test.beforeEach(undrawn);

const NATIVE_DREAM = join(dirname(process.env.FIRELIGHT_SIM ?? 'build/native/sim'), 'native_dream');
const MODELS = join(siteFolder, 'models');
const PART = /\.onnx/;
const RUNTIME = /ort-wasm.*\.wasm$/;
const DREAMING = { screen: 'play', page: 'none', world: 'gamenet' };

/** Collects the names of GameNet's own files as they are asked for, without their hashes. */
function watchRequests(context: BrowserContext): string[] {
  const asked: string[] = [];
  context.on('request', (request) => {
    const file = request.url().replace(/.*\/(?=(assets|models)\/)/, '');
    if (GAMENET_OWN.test(file)) asked.push(basename(file).replace(/-[\w-]{8}\./, '.'));
  });
  return asked;
}

async function openCandles(page: Page): Promise<CandlesPage> {
  const candles = new CandlesPage(page);
  await candles.open();
  return candles;
}

/** The page of a site that the test serves for itself. */
async function expectToDreamAt(page: Page, site: string): Promise<void> {
  const candles = new CandlesPage(page);
  await page.goto(`${site}candles/${HELD_QUERY}`);
  await candles.ready();
  await candles.hold();
  expect(await candles.start({ mode: 'gamenet' })).toMatchObject(DREAMING);
  expect(await candles.advance(12)).toMatchObject({ ...DREAMING, tick: 12 });
}

test('G-WEB-4, G-WEB-5: nothing comes until GameNet is chosen, and a return visit uses the cache', async ({
  context,
  page,
}) => {
  const asked = watchRequests(context);
  const candles = await openCandles(page);
  await candles.start({ seed: 1 });
  await candles.wait(1);
  expect([asked, page.workers()]).toEqual([[], []]);

  expect(await candles.start({ mode: 'gamenet' })).toMatchObject(DREAMING);
  const always = ['gamenet-worker.js', 'gamenet.json'];
  const kept = ['candles-gamenet.wasm', 'gamenet.onnx', 'ort-wasm-simd-threaded.wasm'];
  expect(asked.splice(0)).toEqual([...always, ...kept]);

  await candles.open();
  expect(await candles.start({ mode: 'gamenet' })).toMatchObject(DREAMING);
  expect(asked).toEqual(always);
});

test('G-WEB-5: a corrupt model and a dead worker are explained, and a retry survives cut downloads', async ({
  context,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await context.route(PART, (route) => {
    const body = readFileSync(join(MODELS, basename(route.request().url())));
    return route.fulfill({ body: body.fill(0x55, 1000, 1010) });
  });
  const candles = await openCandles(page);
  expect(await candles.start({ mode: 'gamenet' })).toMatchObject({ page: 'failure' });
  await expect(page.locator('#failure-page')).toContainText('The model "gamenet" arrived damaged');

  await context.unroute(PART);
  const ranges: (string | undefined)[] = [];
  await context.route(RUNTIME, (route) => {
    if (ranges.push(route.request().headers().range) > 1) return route.continue();
    const runtime = readFileSync(join(siteFolder, 'assets', basename(route.request().url())));
    return route.fulfill({ body: runtime.subarray(0, 100_000) });
  });
  await context.route(/gamenet-worker/, (route) => route.abort('connectionreset'), { times: 1 });
  await candles.press('reload');
  await expect.poll(() => candles.state(), { intervals: [100] }).toMatchObject(DREAMING);
  expect(ranges).toEqual([undefined, 'bytes=100000-']);

  expectedErrors.push(/Out of memory/);
  await page
    .workers()
    .at(-1)
    ?.evaluate(() => reportError(new Error('Out of memory.')));
  await expect(page.locator('#failure-page')).toContainText(/worker died: .*Out of memory/);
});

test('G-WEB-5: a saved game outlasts a download that is cancelled, and one that fails @long', async ({
  context,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const candles = await openCandles(page);
  await candles.start({ mode: 'gamenet' });
  const { hash } = await candles.wait(1);

  await context.route(/gamenet\.json/, () => undefined);
  await candles.open();
  await page.locator('#cancel').click();
  await context.unroute(/gamenet\.json/);

  await context.route(/gamenet-worker/, (route) => route.abort());
  await candles.open();
  await page.locator('#failure-page').getByRole('button', { name: 'Title' }).click();
  await context.unroute(/gamenet-worker/);

  await candles.open();
  await expect(page.locator('#pause-page')).toBeVisible();
  expect(await candles.state()).toMatchObject({ world: 'gamenet', hash });
});

test('G-WEB-1, G-WEB-6, G-WEB-8: on one thread, the worker agrees with the native runtime to a millimetre', async ({
  page,
}) => {
  const SEED = 7;
  const STEPS_A_LEG = 10;
  const legs: Place[] = [
    [0, -1],
    [1, 0],
    [0, 0],
    [-1, 0],
    [0, 1],
  ];
  const input = legs.map((stick) => `${stick.join(' ')}\n`.repeat(STEPS_A_LEG)).join('');
  const native = execFileSync(NATIVE_DREAM, [join(MODELS, 'gamenet.json'), String(SEED)], { input })
    .toString()
    .split('\n', legs.length * STEPS_A_LEG)
    .filter((_, step) => (step + 1) % STEPS_A_LEG === 0)
    .map((line) => line.split(' ').map(Number));

  const candles = await openCandles(page);
  const opening = await candles.start({ mode: 'gamenet', seed: SEED, persona: 'nightmare' });
  expect([await page.evaluate(() => crossOriginIsolated), page.workers().length]).toEqual([false, 1]);
  for (const [leg, stick] of legs.entries()) {
    await candles.send({ stick });
    const { kid, monster } = await candles.wait(STEPS_A_LEG / 10);
    expect([kid, monster].flat()).toEqual(native[leg]?.map((metres): unknown => expect.closeTo(metres, 3)));
  }
  const { kid, monster } = await candles.state();
  expect(kid).not.toEqual(opening.kid);
  expect(monster).not.toEqual(opening.monster);
});

/** Serves the models to any origin, and cuts the connection half way through the first part. */
async function serveModels() {
  const asked: string[] = [];
  const server = createServer(({ url = '', headers: { range } }, response) => {
    const from = Number(/\d+/.exec(range ?? '0'));
    const body = readFileSync(join(MODELS, basename(url))).subarray(from);
    const cut = PART.test(url) && !asked.some((request) => PART.test(request));
    asked.push(range ? `${url} resumed` : url);
    response.writeHead(range ? 206 : 200, {
      'Access-Control-Allow-Origin': '*',
      'Content-Length': body.length,
    });
    if (cut) response.write(body.subarray(0, body.length / 2), () => response.socket?.end());
    else response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, asked, close: () => server.close().closeAllConnections() };
}

bare(
  'G-WEB-7: a build setting moves the models to another host, whose cut download resumes @long',
  async ({ page }, { outputDir }) => {
    const models = await serveModels();
    const folder = join(outputDir, 'site');
    const site = await serve(folder, { hosts: models.origin });
    try {
      const settings = {
        FIRELIGHT_MODEL_URL: `${models.origin}/v1`,
        FIRELIGHT_WASM_DIR: buildFolder(sitePreset),
      };
      execFileSync('node_modules/.bin/vite', ['build', '--outDir', folder], {
        env: { ...process.env, ...settings, NODE_ENV: 'production' },
      });
      await expectToDreamAt(page, site.url);
      expect(models.asked.join()).toMatch(/^\/v1\/gamenet\.json,(\/v1\/[\w-]+\.onnx),\1 resumed$/);
    } finally {
      models.close();
      await site.close();
    }
  },
);

bare(
  'G-WEB-4: it loads on plain http, as from `npm start -- --host` @long',
  async ({ playwright, launchOptions }) => {
    const args = [
      ...(launchOptions.args ?? []),
      '--no-proxy-server',
      '--host-resolver-rules=MAP lan.test 127.0.0.1',
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const site = await serve(siteFolder);
    try {
      const page = await browser.newPage();
      await expectToDreamAt(page, `http://lan.test:${site.port}/`);
      const has = await page.workers()[0]?.evaluate(() => ['subtle' in crypto, 'caches' in globalThis]);
      expect(has).toEqual([false, false]);
    } finally {
      await browser.close();
      await site.close();
    }
  },
);
