// The moves from which a scene is staged. They go through the test hook and the page's own buttons.

import { GamePage } from '../../tests/browser/game-page.ts';
import { playMoves } from '../../tests/browser/moves.ts';
import type { Answer } from '../../web/shell/test-hook.ts';

export const TICKS_PER_SECOND = 20;
export const HOUR = 1050;
/** A wait that no scene outlasts. */
export const NEVER = 8000;

/** A time of spoiling that falls after dawn. */
const FRESH = 10 * HOUR;
const PAST_THE_OMENS = 1300;
const MOST_SEEDS = 20;

export const timer = (left: number, length = left) => ({ left, length });

/** A cabin some hours in, well kept, with nobody due. */
const KEPT_CABIN = {
  stores: { pile: 17, raw: [FRESH], cooked: [FRESH, FRESH], blood: 3 },
  hearth: { level: 3, burn: timer(600) },
  body: { hunger: 35 },
  traps: [
    { uses: 3, salted: false, iron: false },
    { uses: 3, salted: false, iron: false },
  ],
  hunter: { turns_in: NEVER },
  window: { timer: timer(NEVER) },
  door: { next_caller: NEVER, let_in: [] },
  stranger: { standing: 'refused' },
  recap: {
    deeds: { letIn: 1, turnedAway: 1, mimicsKeptOut: 2, burns: 1, boardsLost: 3, trips: 14, meatCooked: 6 },
    close_calls: { window: { closeness: 0.8, to_spare: 18 } },
  },
};

/** The same for a later night, which has a kit and more that could fall due. */
const QUIET_NIGHT = {
  ...KEPT_CABIN,
  stranger: { told_story: true, showed_strength: true, hunger: 0 },
  door: { next_caller: NEVER, caller: null },
  later: { hatch: { timer: timer(NEVER) }, goblins: { cabinet_in: NEVER }, cold: { gust_in: NEVER } },
};

export class Director extends GamePage {
  private startOptions: Answer = {};

  override start(options: Answer = {}): Promise<Answer> {
    return super.start({ ...this.startOptions, ...options });
  }

  /** Plays a scene in which every run starts with these options too. */
  async startingWith(options: Answer, scene: (game: Director) => Promise<unknown>): Promise<void> {
    this.startOptions = options;
    await scene(this);
    this.startOptions = {};
  }

  /** Outside the test runner an expectation waits only five seconds, which software GL can outlast. */
  override async ready(): Promise<void> {
    await this.page.waitForSelector('html:not([data-state=loading])', { state: 'attached' });
    await super.ready();
  }

  async wait(seconds: number): Promise<void> {
    await this.advance(Math.round(seconds * TICKS_PER_SECOND));
  }

  async press(id: string): Promise<void> {
    await this.frames(1);
    await this.page.locator(`#${id}`).dispatchEvent('click');
  }

  /** Lets the page lay itself out. */
  async nextFrames(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** The title, with no run to continue. */
  async title(): Promise<void> {
    const { screen, phase } = await this.state();
    if (screen === 'title' && phase === 'unlit') {
      while ((await this.state()).page !== 'none') {
        await this.frames(30);
        await this.press('back');
      }
      return;
    }
    await this.start();
    for (const id of ['menu', 'newRun', 'begin']) await this.press(id);
    await this.frames(30);
    for (const id of ['abandonRun', 'menu', 'toTitle']) await this.press(id);
  }

  /** Keeps house long enough to need no hints, moves on to `hour` (0 is 10 pm), and lays each patch over it. */
  async cabin(hour: number, ...patches: Answer[]): Promise<void> {
    await this.start({ seed: 7 });
    await this.stage({ ...KEPT_CABIN, time: PAST_THE_OMENS });
    for (const chore of ['stoke', 'cook', 'gather']) await this.send(chore);
    await this.wait(20);
    await this.stage({ ...KEPT_CABIN, time: Math.round((hour + 0.2) * HOUR) });
    for (const patch of patches) await this.stage(patch);
  }

  /** Lets a later night's opening lines go by, moves on to `hour`, and lays each patch over it. */
  async laterNight(night: number, hour: number, ...patches: Answer[]): Promise<void> {
    await this.start({ seed: 7, night });
    await this.stage(QUIET_NIGHT);
    await this.wait(10);
    await this.stage({ ...QUIET_NIGHT, time: Math.round((hour + 0.2) * HOUR) });
    for (const patch of patches) await this.stage(patch);
  }

  /** Does nothing but answer whoever talks, with no staging, so that the death counts. */
  async untilNeglectKills(): Promise<void> {
    for (let seen = await this.advance(20); seen.screen === 'night'; seen = await this.advance(20)) {
      if (seen.talk !== 'none') await this.send((seen.choices as string[]).at(-1));
    }
  }

  /**
   * Finds the bot's first dawn from this seed on, and plays its moves as a player's own, since a bot's night
   * earns no place on the board.
   */
  async survive(firstSeed: number): Promise<void> {
    for (let seed = firstSeed; ; seed += 1) {
      if (seed === firstSeed + MOST_SEEDS) throw new Error(`The bot survived none of ${MOST_SEEDS} nights.`);
      await this.start({ seed, bot: 'strong' });
      if ((await this.advance(12 * HOUR)).screen === 'dawn') break;
    }
    await playMoves(this.page, String((await this.call('replay')).text));
    await this.wait(1);
    await this.frames(1);
  }

  /** Steps until a dialogue opens or the run ends, and a moment more. */
  async untilSomethingHappens(): Promise<void> {
    for (let step = 0; step < 400; step += 1) {
      const { talk, screen } = await this.advance(2);
      if (screen !== 'night') return;
      if (talk !== 'none') return this.wait(1);
    }
    throw new Error('Nothing happened in forty seconds.');
  }
}
