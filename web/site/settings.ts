// What a build is told about where the site will live.

import { modelBase, modelOrigin } from './models.ts';

type Environment = Record<string, string | undefined>;

/** A whole address, made to end in a slash. */
function folderAddress(name: string, setting: string | undefined, wanted: string): string | undefined {
  if (!setting) return undefined;
  const url = URL.parse(setting);
  if (!url || !/^https?:$/.test(url.protocol) || /[?#@]|\.html$/.test(setting))
    throw new Error(`${name} is "${setting}". It must be ${wanted}.`);
  return url.href.replace(/\/?$/, '/');
}

/** The site's public address. Link previews need it, and nothing else does. */
export function siteAddress(env: Environment = process.env): string | undefined {
  const onVercel = env.VERCEL_PROJECT_PRODUCTION_URL;
  const setting = env.FIRELIGHT_SITE_URL || (onVercel && `https://${onVercel}`);
  return folderAddress(
    'FIRELIGHT_SITE_URL',
    setting,
    "the site's folder, such as https://example.com/games/",
  );
}

/** The shared boards' server. Without one, the site shows nothing of them and asks nobody. */
export function boardAddress(env: Environment = process.env): string | undefined {
  const wanted = "the server's address, such as https://boards.example.com";
  return folderAddress('FIRELIGHT_BOARD_URL', env.FIRELIGHT_BOARD_URL, wanted);
}

/** The other origins that the content security policy must allow, with spaces between. */
export function otherHosts(env: Environment = process.env): string {
  const board = boardAddress(env);
  const hosts = [modelOrigin(modelBase(env.FIRELIGHT_MODEL_URL ?? '')), board && new URL(board).origin];
  return [...new Set(hosts.filter(Boolean))].join(' ');
}

export const ASSET_LINKS_FILE = '.well-known/assetlinks.json';

/** A-APP-1: the statement by which a Play Store wrapper may hide the address bar, if one is configured. */
export function assetLinks(env: Environment = process.env): string | undefined {
  const name = env.FIRELIGHT_ANDROID_PACKAGE ?? '';
  const listed = env.FIRELIGHT_ANDROID_FINGERPRINTS ?? '';
  if (!name && !listed) return undefined;
  if (!/^[a-z]\w*(\.[a-z]\w*)+$/i.test(name))
    throw new Error(
      `FIRELIGHT_ANDROID_PACKAGE is "${name}". It must be a name such as com.example.firelight.`,
    );
  const fingerprints = listed.toUpperCase().match(/[^\s,]+/g) ?? [''];
  if (!fingerprints.every((fingerprint) => /^[\dA-F]{2}(:[\dA-F]{2}){31}$/.test(fingerprint))) {
    throw new Error(
      `FIRELIGHT_ANDROID_FINGERPRINTS is "${listed}". It must list SHA-256 fingerprints, ` +
        'each of 32 pairs of hex digits with colons between them.',
    );
  }
  const target = { namespace: 'android_app', package_name: name, sha256_cert_fingerprints: fingerprints };
  return JSON.stringify([{ relation: ['delegate_permission/common.handle_all_urls'], target }], null, 2);
}
