// Each engine's WebAssembly plays as the native build does. Firelight's like of these is in dawn.spec.ts.

import { readFileSync } from 'node:fs';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { nativeVerdict } from './native';

const GAMES = [
  { name: 'Candles', Game: CandlesPage, replays: ['candles/nightmare-won', 'candles/replay-2'] },
  { name: 'Afterglass', Game: AfterglassPage, replays: ['afterglass/replay-1-year', 'afterglass/replay-2'] },
];

for (const { name, Game, replays } of GAMES) {
  test(`a replay of ${name} has one hash in the page and natively @engines @long`, async ({ page }) => {
    const game = new Game(page);
    await game.open();
    for (const file of replays.map((replay) => `tests/data/${replay}.json`))
      expect(await game.verify(readFileSync(file, 'utf8'))).toEqual(nativeVerdict(file));
  });
}
