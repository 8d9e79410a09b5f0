import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { modelBase, MODELS_FOLDER } from './models.ts';

const RUNTIME = createRequire(import.meta.url).resolve('onnxruntime-web/ort-wasm-simd-threaded.wasm');

function sealOf(file: string): { bytes: number; sha256: string } {
  const content = readFileSync(file);
  return { bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') };
}

/** Tells GameNet's worker what its downloads must come to, and copies web/models/ into the site. */
export function gamenetPlugin(root: string, wasmFolder: string): Plugin {
  return {
    name: 'gamenet',
    config: () => ({
      define: {
        GAMENET: JSON.stringify({
          models: modelBase(),
          module: sealOf(join(wasmFolder, 'candles-gamenet.wasm')),
          runtime: sealOf(RUNTIME),
        } satisfies typeof GAMENET),
      },
    }),
    generateBundle() {
      const folder = join(root, 'web', MODELS_FOLDER);
      for (const file of globSync('*.*', { cwd: folder })) {
        const source = readFileSync(join(folder, file));
        this.emitFile({ type: 'asset', fileName: MODELS_FOLDER + basename(file), source });
      }
    },
  };
}
