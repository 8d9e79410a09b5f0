import type { Game } from './bridge';
import type { Size } from './fit';
import type { Library } from './library';
import type { Session } from './session';
import type { FrameTimes } from './stopwatch';

export type Answer = Record<string, unknown>;

export interface GameState extends Answer {
  screen: string;
  paused: boolean;
  tick: number;
  hash: string;
}

export interface Figures extends FrameTimes {
  heapBytes: number;
  heapUsedBytes: number;
  drawable: Size;
}

interface Audio {
  probe(): Promise<{ state: string; frames: number; peak: number }>;
}

/** `window.game` under `?test`. docs/test-hook.md describes each call. */
export interface TestHook {
  start(options?: Answer): Answer;
  state(): GameState;
  send(command: unknown): Answer;
  advance(ticks: number): Answer;
  verify(replayText: string): Answer;
  stage(patch: Answer): Answer;
  call(name: string, argument?: unknown): Answer;
  hold(held: boolean): void;
  frames(count: number, options?: { draw?: boolean; rate?: number }): void;
  redraw(seconds?: number): Promise<void>;
  annex(): Promise<void>;
  stored(): Promise<void>;
  figures(): Figures;
  audio: Audio['probe'];
}

declare global {
  interface Window {
    game: TestHook;
  }
}

const FRAME_RATE = 60;
const POLL_MS = 4;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

export function installTestHook(
  session: Session,
  canvas: HTMLCanvasElement,
  audio: Audio,
  library: Library,
): void {
  const flags = new URLSearchParams(location.search);
  session.pace.redrawMs = Number(flags.get('redraw')) || 0;
  session.pace.adaptive = flags.has('adaptive');

  function act<T>(action: (game: Game) => T): T {
    const outcome = session.act((game) => ({ value: action(game) }));
    if (!outcome) throw new Error('The game has stopped.');
    return outcome.value;
  }

  function call(name: string, argument: unknown = null): Answer {
    const json = JSON.stringify(argument);
    const answer = JSON.parse(act((game) => game.testCall(name, json)) || '{}') as Answer | null;
    if (typeof answer?.error === 'string') throw new Error(answer.error);
    return answer ?? {};
  }

  /** An answer that is `pending`, on a worker say, is also a promise of the state once it no longer is. */
  function settling(answer: Answer): Answer {
    const settle = async () => {
      let state = answer;
      while (state.pending) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        state = call('state');
      }
      return state;
    };
    return answer.pending ? Object.assign(settle(), answer) : answer;
  }

  window.game = {
    start: (options = {}) => settling(call('start', options)),
    state: () => call('state') as GameState,
    send: (command) => call('send', command),
    advance: (ticks) => settling(call('advance', ticks)),
    verify: (replayText) => call('verify', replayText),
    stage: (patch) => call('stage', patch),
    call,
    hold(held) {
      session.pace.held = held;
    },
    frames(count, { draw = false, rate = FRAME_RATE } = {}) {
      act(() => {
        for (let frame = 0; frame < count; frame += 1) session.step(1 / rate, draw);
      });
    },
    async redraw(seconds) {
      await nextFrame();
      if (session.annex.waiting) await session.annex.arrival;
      act(() => {
        session.step(0);
        session.present(seconds);
      });
      await nextFrame();
    },
    async annex() {
      session.annex.fetchNow();
      await session.annex.arrival;
    },
    stored: () => library.settled(),
    figures: () => ({
      ...session.stopwatch.take(),
      ...act((game) => game.heap()),
      drawable: { width: canvas.width, height: canvas.height },
    }),
    audio: () => audio.probe(),
  };
}
