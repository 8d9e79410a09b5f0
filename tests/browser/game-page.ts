import type { Page } from '@playwright/test';
import type { Answer, Figures, GameState } from '../../web/shell/test-hook';

/** Once in two seconds is enough to exercise the drawing, and leaves the cores to the test. */
const TEST_QUERY = '?test&redraw=2000';
/** Software GL compiles its shaders slowly. */
const LOAD_MS = 120_000;

/** A page of the site, with `window.game` brought over to the test's side. */
export class GamePage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Goes to the page without waiting for the game. */
  async visit(query = TEST_QUERY): Promise<void> {
    await this.page.goto(`./${query}`);
  }

  async open(query = TEST_QUERY): Promise<void> {
    await this.visit(query);
    await this.whole();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.whole();
  }

  /** Waits for the annex too, so that no test depends on when it comes. */
  async whole(): Promise<void> {
    await this.ready();
    await this.page.evaluate(() => ('game' in window ? window.game.annex() : undefined));
  }

  async ready(): Promise<void> {
    await this.page.waitForSelector('html:not([data-state=loading])', {
      state: 'attached',
      timeout: LOAD_MS,
    });
    if ((await this.page.locator('html').getAttribute('data-state')) !== 'ready')
      throw new Error(`The page failed: ${await this.page.locator('#shell-notice').innerText()}`);
  }

  /** Goes from a freshly loaded page to the run that it has stored. */
  async resumeSavedRun(): Promise<void> {
    if ((await this.state()).screen === 'title')
      await this.page.getByRole('button', { name: /continue/i }).click();
  }

  start(options: Answer = {}): Promise<Answer> {
    return this.page.evaluate((given) => window.game.start(given), options);
  }

  state(): Promise<GameState> {
    return this.page.evaluate(() => window.game.state());
  }

  send(command: unknown): Promise<Answer> {
    return this.page.evaluate((given) => window.game.send(given), command);
  }

  advance(ticks: number): Promise<Answer> {
    return this.page.evaluate((given) => window.game.advance(given), ticks);
  }

  verify(replayText: string): Promise<Answer> {
    return this.page.evaluate((given) => window.game.verify(given), replayText);
  }

  stage(patch: Answer): Promise<Answer> {
    return this.page.evaluate((given) => window.game.stage(given), patch);
  }

  call(name: string, argument: unknown = null): Promise<Answer> {
    return this.page.evaluate((given) => window.game.call(given.name, given.argument), { name, argument });
  }

  hold(held = true): Promise<void> {
    return this.page.evaluate((given) => {
      window.game.hold(given);
    }, held);
  }

  frames(count: number, options: { draw?: boolean } = {}): Promise<void> {
    return this.page.evaluate(
      (given) => {
        window.game.frames(given.count, given.options);
      },
      { count, options },
    );
  }

  redraw(): Promise<void> {
    return this.page.evaluate(() => window.game.redraw());
  }

  figures(): Promise<Figures> {
    return this.page.evaluate(() => window.game.figures());
  }
}
