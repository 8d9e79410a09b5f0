import createModule from '@wasm/candles.js';
import wasmUrl from '@wasm/candles.wasm?url';
import synthUrl from '@wasm/candles-synth.wasm?url';
import { connectController } from '../candles/controller';
import { boot } from '../shell/boot';
import '../styles/shell.css';
import '../candles/style.css';

void boot({
  name: 'candles',
  version: VERSION,
  scene: { width: 320, height: 180 },
  fills: true,
  createModule,
  wasm: { url: wasmUrl, bytes: WASM_BYTES.candles },
  synthUrl,
  connect: connectController,
});
