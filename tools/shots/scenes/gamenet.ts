// Candles in GameNet: its loading, its failure, its ghosts and the developer's page.

import type { CandlesPage } from '../../../tests/browser/candles-page.ts';
import type { Answer } from '../../../web/shell/test-hook.ts';
import type { CandlesScene } from './candles.ts';

/** Ends a load that an earlier scene left under way. */
async function afresh(game: CandlesPage): Promise<void> {
  if ((await game.state()).page === 'loading') await game.press('cancel');
  await game.page.unrouteAll({ behavior: 'ignoreErrors' });
}

async function dream(game: CandlesPage, options: Answer = {}): Promise<void> {
  await afresh(game);
  const { page } = await game.start({ mode: 'gamenet', seed: 7, persona: 'pathfinder', ...options });
  if (page !== 'none') throw new Error(await game.page.locator('#candles').innerText());
}

async function chase(game: CandlesPage, options: Answer): Promise<void> {
  await dream(game, options);
  await game.stage({ kid: [18.5, 15.5], monster: [35, 21] });
  await game.wait(1.6);
  await game.stage({ monster: [21.5, 12.7] });
  await game.send({ stick: [-0.4, 0.9] });
  await game.wait(0.7);
  await game.send({});
}

async function lab(game: CandlesPage, ...presses: string[]): Promise<void> {
  await afresh(game);
  await game.call('lab');
  await game.press(...presses);
}

export const GAMENET_SCENES: Record<string, CandlesScene> = {
  // First, while the runtime is not yet in the cache.
  'gamenet-loading': async (game) => {
    await game.page.route('**/ort-*.wasm', () => undefined);
    await game.start({ seed: 7 });
    await game.press('open-pause', 'toTitle', 'dream');
    await game.page.getByText(/^[1-9][\d.]* of [\d.]+ MB/).waitFor();
  },
  'gamenet-failure': async (game) => {
    await afresh(game);
    await game.page.route('**/broken.json', (route) => route.fulfill({ body: '{}' }));
    await game.start({ mode: 'gamenet', model: 'broken' });
  },
  'gamenet-chase': (game) => chase(game, {}),
  'gamenet-ghosts': (game) => chase(game, { ghost: true, debug: true }),
  'gamenet-pause': async (game) => {
    await dream(game);
    await game.press('open-pause');
  },
  'gamenet-drills': (game) => lab(game, 'shelf-drills'),
  'gamenet-moments': (game) => lab(game, 'shelf-doors'),
  'gamenet-moment': async (game) => {
    await lab(game, 'shelf-doors');
    await game.page.locator('#entries button').first().dispatchEvent('click');
    await game.wait(7);
  },
};
