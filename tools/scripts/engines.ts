import { announce, run } from '../setup/process.js';
import type { Stage } from './stages.ts';

export const ENGINES = ['firefox', 'webkit'];

/** Neither has WebGL without a screen. One that resets when a browser leaves may refuse the next. */
const SCREEN = ['--auto-servernum', '--server-args=-screen 0 1400x900x24 -nolisten tcp -noreset'];

/** Runs the browser tests tagged @engines. playwright.config.ts reads the variable. */
export function engineStage(engine: string, needs: string[]): Stage {
  const play = () => {
    announce(`Playing in ${engine}`);
    const env = { ...process.env, FIRELIGHT_ENGINE: engine };
    return run('xvfb-run', [...SCREEN, 'playwright', 'test'], { env });
  };
  return { name: engine, needs, run: play };
}
