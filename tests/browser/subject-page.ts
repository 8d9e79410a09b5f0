import { expect, type Page } from '@playwright/test';
import type { GameState } from '../../web/shell/test-hook';
import { GamePage } from './game-page.ts';
import { HELD_QUERY } from './held-page.ts';
import type { Subject } from './subjects.ts';

/** The page of any of the three games, with its clock held. */
export class SubjectPage extends GamePage {
  readonly subject: Subject;

  constructor(page: Page, subject: Subject) {
    super(page);
    this.subject = subject;
  }

  override async visit(query = HELD_QUERY): Promise<void> {
    await this.page.goto(`./${this.subject.path}${query}`);
  }

  override open(query = HELD_QUERY): Promise<void> {
    return super.open(query);
  }

  override async whole(): Promise<void> {
    await super.whole();
    await this.hold();
  }

  /** Begins a game and plays its first seconds. */
  async playSome(seconds = 2, seed = 1): Promise<GameState> {
    await this.start({ seed });
    return this.playOn(seconds);
  }

  /** Goes on from the title or a pause, if need be. */
  async playOn(seconds: number): Promise<GameState> {
    const player = await this.page.evaluateHandle(this.subject.player);
    return player.evaluate((hands, turns) => {
      const { game } = window;
      for (let turn = 0; turn < turns; turn += 1) {
        hands.play(game.state(), turn);
        game.frames(15);
      }
      return game.state();
    }, seconds * 4);
  }

  /** Paused at that state, and still so after a second's worth of frames. */
  async expectWaitingAt({ hash, tick }: GameState): Promise<void> {
    await this.frames(60);
    expect(await this.state()).toMatchObject({ hash, tick, paused: true });
  }

  /** Sends the page an event, and then the one that undoes it. */
  interrupt(how: 'hide' | 'blur' | 'pagehide' = 'blur'): Promise<void> {
    return this.page.evaluate((kind) => {
      for (const away of [true, false]) {
        if (kind === 'hide') {
          Object.defineProperty(document, 'hidden', { value: away, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        } else {
          dispatchEvent(new Event(away ? kind : { blur: 'focus', pagehide: 'pageshow' }[kind]));
        }
      }
    }, how);
  }

  /** Reloads as a phone does that has discarded the page: the old one writes nothing more. */
  async discard(): Promise<void> {
    await this.page.evaluate(() => {
      Storage.prototype.setItem = Storage.prototype.removeItem = () => undefined;
      IDBFactory.prototype.open = () => {
        throw new Error('This page is gone.');
      };
    });
    await this.reload();
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));
  }
}
