import createModule from '@wasm/candles.js';
import wasmUrl from '@wasm/candles.wasm?url';
import synthUrl from '@wasm/candles-synth.wasm?url';
import { connectController } from '../candles/controller';
import { dreamerCalls } from '../candles/gamenet/calls';
import { Dreamer } from '../candles/gamenet/dreamer';
import GameNetWorker from '../candles/gamenet/gamenet-worker?worker';
import { boot } from '../shell/boot';
import '../styles/shell.css';
import '../candles/style.css';

const dreamer = new Dreamer(() => new GameNetWorker());

void boot({
  name: 'candles',
  version: VERSION,
  scene: { width: 320, height: 180 },
  fills: true,
  createModule,
  wasm: { url: wasmUrl, bytes: WASM_BYTES.candles },
  synthUrl,
  ownCalls: dreamerCalls(dreamer),
  connect: (session, view) => {
    connectController(session, view);
    dreamer.onNews = () => session.act((game) => game.news('dreamer'));
  },
});
