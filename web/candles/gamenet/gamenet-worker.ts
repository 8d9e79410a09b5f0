// GameNet's worker. Nothing that it imports is fetched until the page starts it.

import moduleUrl from '@wasm/candles-gamenet.wasm?url';
import runtimeUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { buildNetwork } from './network';
import type { Order } from './protocol';
import { Service } from './service';
import { Sleeper } from './sleeper';

/** This script is in assets/. */
const site = new URL('..', location.href).href;

const service = new Service({
  sources: {
    site,
    models: new URL(GAMENET.models, site).href,
    module: { url: moduleUrl, ...GAMENET.module },
    runtime: { url: runtimeUrl, ...GAMENET.runtime },
  },
  startSleeper: (module) => Sleeper.start(module),
  buildNetwork,
  report: (report) => postMessage(report),
});

addEventListener('message', ({ data }: MessageEvent<Order>) => void service.obey(data));
