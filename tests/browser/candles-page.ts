import type { Answer } from '../../web/shell/test-hook';
import { GamePage } from './game-page.ts';

export type Place = [x: number, z: number];

export interface Plan {
  candles: Place[];
  /** The tile in front of each. */
  wardrobes: Place[];
  toys: Place[];
}

/** The canvas is drawn only when asked. */
export const CANDLES_QUERY = '?test&redraw=Infinity';

/** The page of Candles, with its clock held. */
export class CandlesPage extends GamePage {
  override async visit(query = CANDLES_QUERY): Promise<void> {
    await this.page.goto(`./candles/${query}`);
  }

  override async open(query = CANDLES_QUERY): Promise<void> {
    await super.open(query);
    await this.hold();
  }

  /** Outside the test runner an expectation waits only five seconds, which software GL can outlast. */
  override async ready(): Promise<void> {
    await this.page.waitForSelector('html:not([data-state=loading])', {
      state: 'attached',
      timeout: 120_000,
    });
    await super.ready();
  }

  wait(seconds: number): Promise<Answer> {
    return this.advance(Math.round(seconds * 60));
  }

  async plan(): Promise<Plan> {
    return (await this.call('house')) as unknown as Plan;
  }

  async press(...ids: string[]): Promise<void> {
    for (const id of ids) await this.page.locator(`#${id}`).dispatchEvent('click');
  }
}
