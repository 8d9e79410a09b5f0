import { globSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { emblemAddress, emblemMarkup } from './emblem.ts';
import { pages, type Page } from './pages.ts';

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

export function fillTemplate(template: string, page: Page): string {
  const values: Record<string, string> = {
    game: page.game,
    title: escapeHtml(page.title),
    description: escapeHtml(page.description),
    scene: escapeHtml(page.scene),
    icon: emblemAddress(page.emblem),
    emblem: emblemMarkup(page.emblem),
  };
  return template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`shell.html has an unknown placeholder: ${placeholder}`);
    return value;
  });
}

/** A compressed download's Content-Length is not its size, so the loading bar is told at build time. */
function moduleSizes(wasmFolder: string): Record<string, number> {
  const files = globSync('*.wasm', { cwd: wasmFolder });
  if (files.length === 0)
    throw new Error(`${wasmFolder} has no modules. \`npm run build\` builds them first.`);
  return Object.fromEntries(
    files.map((file) => [basename(file, '.wasm'), statSync(join(wasmFolder, file)).size]),
  );
}

/** A game's own pictures bear its name, by which the benchmarks tell whose download they are in. */
function assetName(source = ''): string {
  const owner = pages.find(({ game }) => source.startsWith(`web/${game}/`));
  return `assets/${owner ? `${owner.game}-` : ''}[name]-[hash][extname]`;
}

/** Makes every page from shell.html, and lets its script import the built modules as `@wasm/NAME`. */
export function sitePlugin(root: string, wasmFolder: string): Plugin {
  const byFile = new Map(pages.map((page) => [normalizePath(join(root, page.file)), page]));
  return {
    name: 'site',
    enforce: 'pre',
    config: () => ({
      resolve: { alias: { '@wasm': wasmFolder } },
      define: {
        WASM_BYTES: JSON.stringify(moduleSizes(wasmFolder)),
      },
      build: {
        rolldownOptions: {
          input: Object.fromEntries([...byFile].map(([file, { game }]) => [game, file])),
          output: { assetFileNames: ({ originalFileNames }) => assetName(originalFileNames[0]) },
        },
      },
    }),
    resolveId: (id) => (byFile.has(id) ? id : undefined),
    load(id) {
      const page = byFile.get(id);
      return page && fillTemplate(readFileSync(join(root, 'shell.html'), 'utf8'), page);
    },
  };
}
