// The service worker, which web/site/offline-plugin.ts builds once the rest of the site is written.

import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { Copies } from '../copies';
import { Counter } from '../counter';
import { isFull, Keeper } from '../keeper';
import { missingPage } from '../missing-page';
import { lockOf, type Order, type Release, type Reply } from '../release';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;
/** The manifest and the icons. */
declare const APP_FILES: PrecacheEntry[];

/** How hosts answer for a file that a later release has taken away. */
const GONE = [403, 404];

const release = RELEASE;
const { registration } = self;
const copies = new Copies(registration.scope);
const keeper = new Keeper(release, copies);
const counter = new Counter(release, copies);

/** From the site's root, and without the query. What is outside the site keeps its whole address. */
function pathOf({ origin, pathname }: URL): string {
  const address = origin + pathname;
  return address.startsWith(copies.site) ? address.slice(copies.site.length) : address;
}

async function answerPage(game: string, request: Request): Promise<Response> {
  const page = await counter.page(game, request);
  if (page) return page;
  const kept = await copies.kept(Object.keys(release.kits)).catch(() => []);
  return missingPage(copies.site, release, game, kept);
}

/** A page that misses a file tells the player to load it again, and that must bring the newer release. */
async function answerFile(path: string, request: Request): Promise<Response> {
  const response = await counter.file(path, request);
  if (GONE.includes(response.status))
    registration.waiting?.postMessage({ type: 'SKIP_WAITING' } satisfies Order);
  return response;
}

/** A newer worker that is on its way has a cache of its own, so the sweeping is left to it. */
async function sweep(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (registration.installing ?? registration.waiting) return;
  await keeper.sweep((build) => held.some(({ name }) => name === lockOf(build)));
}

async function obey(order: Order): Promise<Reply> {
  const { build } = release;
  try {
    if (order.type === 'SKIP_WAITING') void self.skipWaiting();
    if (order.type === 'KEEP') await keeper.keep(order.kit).finally(() => sweep().catch(() => undefined));
    return { build };
  } catch (thrown) {
    return { build, trouble: { full: isFull(thrown), detail: (thrown as Error).message } };
  }
}

setCacheNameDetails({ prefix: 'site:icons' });
precacheAndRoute(APP_FILES);
clientsClaim();

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && counter.gameAt(pathOf(url)) !== undefined,
  ({ request, url }) => answerPage(counter.gameAt(pathOf(url)) ?? '', request),
);
registerRoute(
  ({ url }) => /^models\/.*\.json$/.test(pathOf(url)),
  async ({ request, url, event }) => {
    const asker = await self.clients.get((event as FetchEvent).clientId);
    return counter.manifest(pathOf(url), request, asker?.url);
  },
);
registerRoute(
  ({ url }) => /^(assets|models)\//.test(pathOf(url)),
  ({ request, url }) => answerFile(pathOf(url), request),
);

self.addEventListener('install', (event) => {
  event.waitUntil(keeper.carryOver());
});
self.addEventListener('message', (event) => {
  event.waitUntil(obey(event.data as Order).then((reply) => event.ports[0]?.postMessage(reply)));
});
