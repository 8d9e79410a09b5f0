// What the build, the pages and the service worker agree on. A page of one release talks to the worker of a
// later one, so these names and messages may grow but never change.

/** A file of the site, by its path from the site's root. */
export interface SiteFile {
  path: string;
  bytes: number;
  sha256: string;
  /** Where GameNet's own cache keeps the same bytes. If they are there, no second copy is made. */
  shelved?: { slot: string; sha256: string; part: number };
}

/** All that one game needs, or that GameNet adds to Candles. It is kept whole or not at all. */
export interface Kit {
  page?: string;
  files: SiteFile[];
}

export interface Release {
  /** A hash of the whole site. Each page bears it as `<html data-build>`. */
  build: string;
  kits: Record<string, Kit>;
}

export const GAMENET_KIT = 'gamenet';
export const WORKER_FILE = 'sw.js';
/** `npm start` sends this header, and the worker then prefers the server's page to its own. */
export const DEVELOPING = 'Firelight-Developing';

export type Order = { type: 'BUILD' } | { type: 'KEEP'; kit: string } | { type: 'SKIP_WAITING' };

export interface Reply {
  build: string;
  /** Why a kit could not be kept. */
  trouble?: { full: boolean; detail: string };
}

/** The Web Lock that each open page of a build shares, so that its files are not removed under it. */
export const lockOf = (build: string) => `site:build:${build}`;
