import type { Page } from '@playwright/test';

interface Moves {
  seed: string;
  commands: { tick: number; command: string }[];
  verdict: { ticks: number };
}

/** Makes the moves of a replay of Firelight as the player's own, and waits out any scene at its end. */
export function follow(page: Page, replay: string): Promise<void> {
  return page.evaluate(
    ({ seed, commands, verdict }) => {
      const { game } = window;
      const advanceTo = (tick: number) => game.advance(tick - game.state().tick);
      game.start({ seed: Number(seed) }); // It lights the fire, which is the first move.
      for (const { tick, command } of commands.slice(1)) {
        advanceTo(tick);
        game.send(command);
      }
      advanceTo(verdict.ticks);
      game.advance(1200);
    },
    JSON.parse(replay) as Moves,
  );
}
