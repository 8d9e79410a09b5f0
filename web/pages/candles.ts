import createModule from '@wasm/candles.js';
import wasmUrl from '@wasm/candles.wasm?url';
import synthUrl from '@wasm/candles-synth.wasm?url';
import { connectController } from '../candles/controller';
import { forewarn } from '../candles/forewarning';
import { Attempt } from '../candles/gamenet/attempt';
import { dreamerCalls } from '../candles/gamenet/calls';
import { Dreamer } from '../candles/gamenet/dreamer';
import GameNetWorker from '../candles/gamenet/gamenet-worker?worker';
import { GAMENET_KIT } from '../offline/release';
import { keepOffline } from '../offline/start';
import { boot } from '../shell/boot';
import { prefixOf } from '../shell/prefix';
import { GameStorage } from '../shell/storage';
import '../styles/shell.css';
import '../candles/style.css';

const attempt = new Attempt(new GameStorage(prefixOf('candles')));
const dreamer = new Dreamer(() => new GameNetWorker(), attempt);
dreamer.onReady = () => keepOffline(GAMENET_KIT);
addEventListener('pagehide', () => attempt.end());
forewarn();

void boot({
  name: 'candles',
  version: VERSION,
  saves: ['game'],
  scene: { width: 320, height: 180 },
  fills: true,
  scheme: async () => (await import('../candles/controls')).scheme,
  createModule,
  wasm: { url: wasmUrl, bytes: WASM_BYTES.candles },
  synthUrl,
  ownCalls: dreamerCalls(dreamer),
  connect: (session) => {
    connectController(session);
    dreamer.onNews = () => session.act((game) => game.news('dreamer'));
  },
});
