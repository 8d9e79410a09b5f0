import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { appTags, icons, MANIFEST_FILE, previewFile, webManifest } from './app.ts';
import { drawIcon } from './icons.ts';
import { pages } from './pages.ts';
import { ASSET_LINKS_FILE, assetLinks, siteAddress } from './settings.ts';

/** Adds what makes the site an app, and what shows where a link to it is shared. */
export function appPlugin(root: string): Plugin {
  const address = siteAddress();
  const links = assetLinks();
  return {
    name: 'app',
    transformIndexHtml(_, { path }) {
      const page = pages.find(({ file }) => path === `/${file}`);
      return page && appTags(page, address);
    },
    generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName, source });
      emit(MANIFEST_FILE, webManifest());
      for (const icon of icons) emit(icon.file, drawIcon(icon));
      for (const file of pages.map(previewFile)) emit(file, readFileSync(join(root, 'web/site', file)));
      if (links !== undefined) emit(ASSET_LINKS_FILE, links);
    },
  };
}
