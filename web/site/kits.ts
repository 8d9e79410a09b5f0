// Reads from a built site which files each game needs.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GAMENET_KIT, type Kit, type SiteFile } from '../offline/release.ts';
import { MODELS_FOLDER } from './models.ts';
import { pages } from './pages.ts';

const NAMES_OTHERS = /\.(html|js|css)$/;
/** What is fetched only once GameNet is chosen. tests/browser/gamenet-delivery.spec.ts shows that it is so. */
export const GAMENET_OWN = /^(models[/\\]|assets[/\\](gamenet-worker|candles-gamenet|ort-wasm)-)/;
const SHIPPED_MODEL = 'gamenet';

export function siteFile(site: string, path: string): SiteFile {
  const content = readFileSync(join(site, path));
  return { path, bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') };
}

const assetsOf = (site: string) => readdirSync(join(site, 'assets')).map((name) => `assets/${name}`);

/** A page, and every asset that it names, directly or through a script or a style sheet. */
export function filesOf(site: string, page: string): string[] {
  const assets = assetsOf(site);
  const files = new Set([page]);
  for (const file of files) {
    if (!NAMES_OTHERS.test(file)) continue;
    const text = readFileSync(join(site, file), 'utf8');
    for (const asset of assets) if (text.includes(basename(asset))) files.add(asset);
  }
  return [...files];
}

/** The slots are those of web/candles/gamenet/delivery.ts. */
function shippedModel(site: string): SiteFile[] {
  const manifest = `${MODELS_FOLDER}${SHIPPED_MODEL}.json`;
  if (!existsSync(join(site, manifest))) return [];
  const { sha256, parts } = JSON.parse(readFileSync(join(site, manifest), 'utf8')) as {
    sha256: string;
    parts: { file: string }[];
  };
  const shelved = parts.map(({ file }, part) => ({
    ...siteFile(site, MODELS_FOLDER + file),
    shelved: { slot: `models/${SHIPPED_MODEL}`, sha256, part },
  }));
  return [...shelved, siteFile(site, manifest)];
}

function gamenetKit(site: string, hostsModels: boolean): Kit {
  const programs = assetsOf(site)
    .filter((path) => GAMENET_OWN.test(path))
    .map((path): SiteFile => {
      const file = siteFile(site, path);
      const slot = path.includes('ort-wasm') ? 'runtime' : 'module';
      return path.endsWith('.wasm') ? { ...file, shelved: { slot, sha256: file.sha256, part: 0 } } : file;
    });
  return { files: [...programs, ...(hostsModels ? shippedModel(site) : [])] };
}

/** `hostsModels` is false where GameNet looks for its models elsewhere than in the site's own folder. */
export function kitsOf(site: string, hostsModels: boolean): Record<string, Kit> {
  const games = pages.map(({ game, file: page }): [string, Kit] => {
    const paths = filesOf(site, page).filter((path) => path !== page && !GAMENET_OWN.test(path));
    return [game, { page, files: paths.map((path) => siteFile(site, path)) }];
  });
  return { ...Object.fromEntries(games), [GAMENET_KIT]: gamenetKit(site, hostsModels) };
}
