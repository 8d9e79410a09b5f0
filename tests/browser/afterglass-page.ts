import { readFile } from 'node:fs/promises';
import type { Answer, GameState } from '../../web/shell/test-hook';
import { HeldPage } from './held-page.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Spot {
  level: number;
  x: number;
}

/** Something that is drawn in the picture. */
export type Sight = { spot: Spot } | { room: number } | { person: number } | { shade: number };

export interface KeepState extends GameState {
  day: number;
  phase: string;
  floors: number;
  cracks: number;
  zoom: number;
  slot: number;
  panel: string;
  crossing: boolean;
  living: { id: number; job: string }[];
  shades: (Spot & { id: number })[];
  candles: Spot[];
  unlit: (Spot & { kind: string })[];
  replay: { at: number; length: number; marks: { at: number; kind: string }[] } | null;
}

export const UPRIGHT_PHONE = { width: 390, height: 844 };
export const TALL_FLOORS = 11;
/** A keep under these rules lasts, whatever the autopilot meets. */
export const EASED = { hardness: 1, cracks_max: 12 };

/** Something that happens to a keep, in the phase that it happens in. */
export interface Happening {
  event: string;
  phase: 'day' | 'night';
  plan?: string;
  tuning?: Answer;
}

const LEAD_TICKS = 3;
const UPPER_ROOMS = ['forge', 'quarters', 'cellar', 'barracks', 'chapel', 'glazier', 'granary', 'chandlery'];

/** The page of Afterglass, with its clock held. */
export class AfterglassPage extends HeldPage {
  protected readonly folder = 'afterglass';

  override async state(): Promise<KeepState> {
    return (await super.state()) as KeepState;
  }

  /** Lets this much of the player's time go by, which is ticks only if the game is running. */
  wait(seconds: number): Promise<void> {
    return this.frames(Math.ceil(seconds * 60));
  }

  pilot(until: Answer): Promise<Answer> {
    return this.call('pilot', until);
  }

  /** A new keep, always the same one, that the autopilot has played up to a moment. */
  async flown(until: Answer, tuning: Answer = {}): Promise<Answer> {
    await this.start({ seed: 2 });
    await this.call('tune', tuning);
    return this.pilot(until);
  }

  /** Stops just short of it, since the picture plays only what its own clock brings. */
  async justBefore({ event, phase, plan = 'balanced', tuning }: Happening): Promise<void> {
    const { season, day, tick: happens } = await this.flown({ event, plan }, tuning);
    const { tick: begins } = await this.flown({ plan, season, day, phase }, tuning);
    await this.flown(
      { plan, season, day, phase, tick: Number(happens) - Number(begins) - LEAD_TICKS },
      tuning,
    );
    await this.call('skip');
  }

  /** Lets the page lay itself out, and the camera come to rest in the room that is left. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      window.game.call('settle');
    });
  }

  async where(sight: Sight): Promise<Point> {
    await this.settle();
    return this.page.evaluate((given) => {
      const { across, down } = window.game.call('where', given) as { across: number; down: number };
      const canvas = document.querySelector('#canvas')?.getBoundingClientRect() ?? new DOMRect();
      return { x: canvas.x + across * canvas.width, y: canvas.y + down * canvas.height };
    }, sight);
  }

  /** The file that the page hands over when this is done. */
  async downloaded(deed: () => Promise<void>): Promise<{ name: string; buffer: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), deed()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  /** The morning of an autumn's sixth day, in a keep that the autopilot has played and that is then built up. */
  async tallKeep(): Promise<void> {
    await this.flown({ season: 3, day: 6 }, EASED);
    await this.stage({ stores: { stone: 1000 } });
    for (let built = 0; (await this.state()).floors < TALL_FLOORS; built += 1) {
      const { ok, refusal } = await this.send({
        verb: 'build',
        kind: UPPER_ROOMS[built % UPPER_ROOMS.length],
      });
      if (!ok) throw new Error(`The keep cannot be built up: ${String(refusal)}.`);
    }
    await this.stage({ stores: { stone: 0, candles: 30 } });
  }
}
