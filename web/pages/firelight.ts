import createModule from '@wasm/firelight.js';
import wasmUrl from '@wasm/firelight.wasm?url';
import annexUrl from '@wasm/firelight-annex.wasm?url';
import cuesUrl from '@wasm/firelight-cues.wasm?url';
import synthUrl from '@wasm/firelight-synth.wasm?url';
import { boot } from '../shell/boot';
import '../styles/shell.css';
import '../firelight/style.css';

void boot({
  name: 'firelight',
  version: VERSION,
  saves: ['run'],
  scene: { width: 320, height: 180 },
  scheme: async () => (await import('../firelight/controls')).scheme,
  createModule,
  wasm: { url: wasmUrl, bytes: WASM_BYTES.firelight },
  synthUrl,
  annex: {
    module: { url: annexUrl, bytes: WASM_BYTES['firelight-annex'] },
    cues: { url: cuesUrl, bytes: WASM_BYTES['firelight-cues'] },
  },
});
