import type { Page } from '@playwright/test';

interface Replay {
  seed: string;
  commands: { tick: number; command: string }[];
  verdict: { ticks: number };
}

/** Plays a replay's moves as a player's own, through the test hook, to its last tick. The clock must be held. */
export function playMoves(page: Page, replayText: string): Promise<void> {
  return page.evaluate(
    ({ seed, commands, verdict }) => {
      const { game } = window;
      let { tick } = game.start({ seed }) as { tick: number };
      // The first move of every run lights the fire, which `start` has done.
      for (const move of commands.slice(1)) {
        game.advance(move.tick - tick);
        tick = move.tick;
        const { refusal } = game.send(move.command);
        if (refusal !== 'none') throw new Error(`${move.command} at ${tick}: ${String(refusal)}`);
      }
      game.advance(verdict.ticks - tick);
    },
    JSON.parse(replayText) as Replay,
  );
}
