import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { WORKER_FILE, type Release } from '../offline/release.ts';
import { icons, MANIFEST_FILE } from './app.ts';
import { kitsOf, siteFile } from './kits.ts';
import { modelBase, MODELS_FOLDER } from './models.ts';
import { pages } from './pages.ts';

/** Names the build and marks each page with it. A kept page keeps its headers, so those count too. */
function seal(root: string, site: string): Release {
  const kits = kitsOf(site, modelBase() === MODELS_FOLDER);
  const texts = new Map(pages.map(({ file }) => [file, readFileSync(join(site, file), 'utf8')]));
  const content = JSON.stringify([kits, [...texts], readFileSync(join(root, 'vercel.json'), 'utf8')]);
  const name = createHash('sha256').update(content).digest('hex').slice(0, 16);
  for (const [file, text] of texts)
    writeFileSync(join(site, file), text.replace('<html ', `<html data-build="${name}" `));
  return { build: name, kits };
}

function precacheEntry(site: string, url: string) {
  const { sha256 } = siteFile(site, url);
  return { url, revision: sha256, integrity: `sha256-${Buffer.from(sha256, 'hex').toString('base64')}` };
}

/** Builds the service worker last, from the files as they were written, with the list of them inside it. */
export function offlinePlugin(root: string): Plugin {
  return {
    name: 'offline',
    async writeBundle({ dir: site }) {
      if (site === undefined) throw new Error('The site was not written to a folder.');
      const appFiles = [MANIFEST_FILE, ...icons.map(({ file }) => file)];
      await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          RELEASE: JSON.stringify(seal(root, site)),
          APP_FILES: JSON.stringify(appFiles.map((file) => precacheEntry(site, file))),
          'process.env.NODE_ENV': '"production"',
        },
        build: {
          outDir: site,
          emptyOutDir: false,
          lib: {
            entry: 'web/offline/worker/sw.ts',
            name: 'worker',
            formats: ['iife'],
            fileName: () => WORKER_FILE,
          },
        },
      });
    },
  };
}
