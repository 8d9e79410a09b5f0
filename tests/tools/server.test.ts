import { expect, onTestFinished, test } from 'vitest';
import { networkUrls, serve, type ServeOptions } from '../../tools/scripts/server.ts';
import { Sandbox } from './sandbox.ts';

async function serveSample(options?: ServeOptions) {
  const box = new Sandbox();
  box.write('my site/index.html', 'the page');
  box.write('my site/assets/game-1a2b.wasm', 'the module');
  box.write('outside.txt', 'not part of the site');
  const site = await serve(box.path('my site'), options);
  onTestFinished(() => site.close());
  return site;
}

test('the page is checked at each visit and carries the security policy', async () => {
  const site = await serveSample();
  const page = await fetch(`${site.url}?test`);
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await page.text()).toBe('the page');
  expect(page.headers.get('Cache-Control')).toBe('no-cache');
  expect(page.headers.get('Content-Security-Policy')).toMatch(
    /script-src 'self' 'wasm-unsafe-eval' 'sha256-[^']+';/,
  );
});

test('a hashed asset has its proper type and is kept for good', async () => {
  const { headers } = await fetch(`${(await serveSample()).url}assets/game-1a2b.wasm`);
  expect(headers.get('Content-Type')).toBe('application/wasm');
  expect(headers.get('Cache-Control')).toContain('immutable');
});

test.each(['assets/gone.wasm', '..%2Foutside.txt', '%E0%A4%A'])('%s is a plain 404', async (name) => {
  const answer = await fetch((await serveSample()).url + name);
  expect(answer.status).toBe(404);
  expect(answer.headers.get('Cache-Control')).toBeNull();
});

test('under a sub-path nothing is served at the root', async () => {
  const site = await serveSample({ base: '/a/b/' });
  expect(await (await fetch(site.url)).text()).toBe('the page');
  expect((await fetch(new URL('/assets/game-1a2b.wasm', site.url))).status).toBe(404);
});

test.each([
  ['/a/b?x=1', '/a/b/?x=1'],
  ['/a/b/candles', '/a/b/candles/'],
])('the folder %s is sent to its slash, as on Vercel', async (path, location) => {
  const site = await serveSample({ base: '/a/b/' });
  const answer = await fetch(new URL(path, site.url), { redirect: 'manual' });
  expect([answer.status, answer.headers.get('Location')]).toEqual([308, location]);
});

test('a busy port gives way to a spare one, or is explained', async () => {
  const { port } = await serveSample();
  expect((await serveSample({ port, sparePorts: 20 })).port).toBeGreaterThan(port);
  await expect(serveSample({ port })).rejects.toThrow(`port ${port}: another program is using it`);
});

test("a phone is offered only the network's addresses", () => {
  const rest = { family: 'IPv4', netmask: '', mac: '', cidr: null } as const;
  const interfaces = {
    lo: [{ ...rest, address: '127.0.0.1', internal: true }],
    wifi: [{ ...rest, address: '192.0.2.7', internal: false }],
  };
  expect(networkUrls(8080, interfaces)).toEqual(['http://192.0.2.7:8080/']);
});
