import createModule from '@wasm/afterglass.js';
import wasmUrl from '@wasm/afterglass.wasm?url';
import synthUrl from '@wasm/afterglass-synth.wasm?url';
import { connectCursor } from '../afterglass/cursor';
import { scrollDrawer } from '../afterglass/scrolling';
import { explainTerms } from '../afterglass/tips';
import { windByArrows } from '../afterglass/winding';
import { boot } from '../shell/boot';
import { deviceCalls } from '../shell/device';
import { connectPanning } from '../shell/panning';
import '../styles/shell.css';
import '../afterglass/style.css';

void boot({
  name: 'afterglass',
  version: VERSION,
  saves: ['slot1', 'slot2', 'slot3'],
  scene: 'points',
  upright: true,
  scheme: async () => (await import('../afterglass/controls')).scheme,
  createModule,
  wasm: { url: wasmUrl, bytes: WASM_BYTES.afterglass },
  synthUrl,
  ownCalls: deviceCalls(PLAYTEST_MAIL),
  connect: (session) => {
    connectCursor(session, connectPanning(session));
    explainTerms();
    scrollDrawer();
    windByArrows();
  },
});
