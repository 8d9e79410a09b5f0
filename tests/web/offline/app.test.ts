import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { headersFor, POLICY } from '../../../tools/scripts/server';
import { linkAddress } from '../../../web/shell/links';
import { appTags, icons, PREVIEW, previewFile } from '../../../web/site/app';
import { drawIcon } from '../../../web/site/icons';
import { pages } from '../../../web/site/pages';
import { assetLinks, siteAddress } from '../../../web/site/settings';

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const FINGERPRINT = Array(32).fill('AB').join(':');

test.each(icons)('$file has its size, and is opaque unless its corners are cut', (icon) => {
  const { width, height, data } = decode(drawIcon(icon));
  expect([width, height]).toEqual([icon.size, icon.size]);
  expect(data.some((value, index) => index % 4 === 3 && value < 255)).toBe(icon.cut ?? false);
});

test('the maskable icon keeps its whole emblem inside the safe circle', () => {
  const { size = 0, cell = Infinity } = icons.find(({ file }) => file.includes('maskable')) ?? {};
  expect(Math.hypot(16 * cell, 16 * cell)).toBeLessThanOrEqual(0.8 * size);
});

test.each(pages)('a link to $game previews a picture of 1200 x 630 at a whole address', (page) => {
  const tags = appTags(page, 'https://example.com/games/').map(({ attrs = {} }) => attrs);
  const content = (key: string) => tags.find(({ property, name }) => key === (property ?? name))?.content;
  expect(content('og:url')).toBe(`https://example.com/games/${page.file.replace('index.html', '')}`);
  for (const key of ['og:image', 'twitter:image'])
    expect(content(key)).toBe(`https://example.com/games/previews/${page.game}.jpg`);

  const jpeg = read(`web/site/${previewFile(page)}`);
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0, 0x00, 0x11));
  expect({ width: jpeg.readUint16BE(frame + 7), height: jpeg.readUint16BE(frame + 5) }).toEqual(PREVIEW);
  expect(jpeg.length).toBeLessThan(300_000); // some chat apps drop a larger one
});

test("the site's address is the owner's, else Vercel's, and a wrong one is explained", () => {
  const onVercel = { VERCEL_PROJECT_PRODUCTION_URL: 'games.vercel.app' };
  expect(siteAddress({ ...onVercel, FIRELIGHT_SITE_URL: 'https://example.com/a' })).toBe(
    'https://example.com/a/',
  );
  expect(siteAddress({ ...onVercel, FIRELIGHT_SITE_URL: '' })).toBe('https://games.vercel.app/');
  expect(siteAddress({})).toBeUndefined();
  for (const wrong of [
    'example.com',
    'ftp://example.com',
    'https://example.com/?a',
    'https://example.com/index.html',
  ])
    expect(() => siteAddress({ FIRELIGHT_SITE_URL: wrong })).toThrow(`FIRELIGHT_SITE_URL is "${wrong}"`);
});

test('A-APP-1: the asset links name the wrapper and each of its signing fingerprints', () => {
  const links = (name: string, fingerprints: string) =>
    assetLinks({ FIRELIGHT_ANDROID_PACKAGE: name, FIRELIGHT_ANDROID_FINGERPRINTS: fingerprints });
  expect(JSON.parse(links('com.example.fire', `${FINGERPRINT}, ${FINGERPRINT.toLowerCase()}`) ?? '')).toEqual(
    [
      {
        relation: ['delegate_permission/common.handle_all_urls'],
        target: {
          namespace: 'android_app',
          package_name: 'com.example.fire',
          sha256_cert_fingerprints: [FINGERPRINT, FINGERPRINT],
        },
      },
    ],
  );
  expect(links('', '')).toBeUndefined();
  expect(() => links('fire', FINGERPRINT)).toThrow('FIRELIGHT_ANDROID_PACKAGE is "fire"');
  for (const wrong of ['', FINGERPRINT.slice(3)])
    expect(() => links('com.example.fire', wrong)).toThrow('FIRELIGHT_ANDROID_FINGERPRINTS');
});

test("vercel.json allows shell.html's own script, and lets another site frame the games", () => {
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(read('shell.html').toString()) ?? [];
  const headers = headersFor('/');
  expect(headers.get(POLICY)).toContain(`'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  expect(headers.get(POLICY)).not.toContain('frame-ancestors');
  expect(headers.has('X-Frame-Options')).toBe(false);
});

test.each([
  'sw.js',
  'manifest.webmanifest',
  'icons/app-512.png',
  'previews/candles.jpg',
  '.well-known/assetlinks.json',
])('%s has no hash in its name, so it is checked at each visit', (file) => {
  expect(headersFor(`/${file}`).get('Cache-Control')).toBe('no-cache');
});

test('a link to a folder names its file only where the page was opened by its own', () => {
  expect(linkAddress('../', '/a/candles/index.html')).toBe('../index.html');
  expect(linkAddress('candles/', '/a/')).toBe('candles/');
  expect(linkAddress('https://example.com/', '/a/index.html')).toBe('https://example.com/');
});
