import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { appPlugin } from './web/site/app-plugin.ts';
import { gamenetPlugin } from './web/site/gamenet-plugin.ts';
import { playtestMail } from './web/site/mail.ts';
import { offlinePlugin } from './web/site/offline-plugin.ts';
import { sitePlugin } from './web/site/plugin.ts';
import { boardAddress } from './web/site/settings.ts';

const root = import.meta.dirname;
const wasmFolder = resolve(root, process.env.FIRELIGHT_WASM_DIR ?? 'build/web');

export default defineConfig({
  root,
  base: './', // so that the site also works under a sub-path
  publicDir: false,
  plugins: [
    sitePlugin(root, wasmFolder),
    gamenetPlugin(root, wasmFolder),
    appPlugin(root),
    offlinePlugin(root),
  ],
  define: {
    VERSION: JSON.stringify(process.env.FIRELIGHT_VERSION ?? 'v0.0'),
    BOARD_URL: JSON.stringify(boardAddress() ?? ''),
    PLAYTEST_MAIL: JSON.stringify(playtestMail()),
  },
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0, // the content security policy refuses fonts and worklets from data: addresses
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
