import type { Answer } from '../../web/shell/test-hook';
import { HeldPage } from './held-page.ts';

export type Place = [x: number, z: number];

export interface Plan {
  candles: Place[];
  /** The tile in front of each. */
  wardrobes: Place[];
  toys: Place[];
}

/** The page of Candles, with its clock held. */
export class CandlesPage extends HeldPage {
  protected readonly folder = 'candles';

  wait(seconds: number): Promise<Answer> {
    return this.advance(Math.round(seconds * 60));
  }

  async plan(): Promise<Plan> {
    return (await this.call('house')) as unknown as Plan;
  }
}
