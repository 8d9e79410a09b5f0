// The moves from which a scene is staged. They go through the test hook and the page's own buttons.

import { GamePage } from '../../tests/browser/game-page.ts';
import type { Answer } from '../../web/shell/test-hook.ts';

export const TICKS_PER_SECOND = 20;
export const HOUR = 1050;
/** A wait that no scene outlasts. */
export const NEVER = 8000;

const PAST_THE_OMENS = 200;

export const timer = (left: number, length = left) => ({ left, length });

/** A cabin some hours in, well kept, with nobody due. */
const KEPT_CABIN = {
  stores: { pile: 17, raw: [NEVER], cooked: [NEVER, NEVER], blood: 3 },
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
};

export class Director extends GamePage {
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

  /** Lights the fire and moves on to `hour` (0 is 10 pm), then lays each patch over the cabin. */
  async cabin(hour: number, ...patches: Answer[]): Promise<void> {
    await this.start({ seed: 7 });
    await this.wait(10); // the opening messages go by
    await this.stage({ ...KEPT_CABIN, time: Math.round(hour * HOUR) + PAST_THE_OMENS });
    await this.send('stoke');
    await this.stage({ hearth: KEPT_CABIN.hearth });
    await this.wait(4);
    for (const patch of patches) await this.stage(patch);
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
