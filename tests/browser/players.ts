// A simple player for each game. Each function runs inside the page, so it can use nothing from this file.

import type { GameState } from '../../web/shell/test-hook';

export interface Player {
  /** Begins a game. A `lasting` one is played well or eased; any other is soon lost. */
  begin(seed: number, lasting?: boolean): void;
  /** Whether there is no game in progress. */
  idle(state: GameState): boolean;
  /** Does whatever keeps the game going. The same turn always brings the same deed. */
  play(state: GameState, turn: number): void;
}

export function firelightPlayer(): Player {
  const { game } = window;
  return {
    begin: (seed, lasting) => game.start(lasting ? { seed, bot: 'reference' } : { seed }),
    idle: ({ screen }) => !['night', 'dawn', 'day', 'village'].includes(screen),
    play({ paused, screen, counts, choices }, turn) {
      if (paused) document.getElementById('back')?.click();
      else if (screen === 'dawn') game.send('goOn');
      else if (counts)
        game.send((choices as string[]).at(-1) ?? (turn % 40 === 3 ? 'toggleCurtains' : 'eat'));
    },
  };
}

export function candlesPlayer(): Player {
  const { game } = window;
  return {
    begin: (seed, lasting) =>
      game.start(lasting ? { seed, bot: 'sneaker', persona: 'pathfinder', house: `h${seed}` } : { seed }),
    idle: ({ screen }) => screen !== 'play',
    play({ paused }, turn) {
      if (paused) document.getElementById('back')?.click();
      const heading = Math.floor(turn / 4) * 2.4;
      game.send({ stick: [Math.cos(heading), Math.sin(heading)] });
    },
  };
}

export function afterglassPlayer(): Player {
  const { game } = window;
  const onward: Partial<Record<string, string>> = {
    crypt: 'cross',
    place: 'beginNight',
    dawn: 'beginDay',
    end: 'nextSeason',
  };
  let piloted = false;
  return {
    begin(seed, lasting = false) {
      piloted = lasting;
      game.start({ seed });
      game.call('tune', lasting ? { hardness: 1, cracks_max: 12 } : { day_secs: 20, cracks_max: 1 });
    },
    idle: ({ phase }) => phase === 'over',
    play({ screen, phase, paused, crossing }, turn) {
      const verb = onward[String(phase)];
      if (screen === 'title') {
        // A keep in which nothing has happened yet is offered as a new one.
        document.querySelector<HTMLElement>('#intro-continue, #intro-unguided')?.click();
      } else if (verb !== undefined) {
        if (crossing) return;
        if (piloted) game.call('pilot', { phase, ready: true });
        game.send(verb);
      } else if (paused) {
        dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space' }));
      } else if (turn === 3) {
        game.send({ verb: 'build', kind: 'barracks' });
      }
    },
  };
}
