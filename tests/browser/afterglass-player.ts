import type { CDPSession, Locator, Page } from '@playwright/test';
import { AfterglassPage, UPRIGHT_PHONE, type Point, type Sight } from './afterglass-page';
import { test as base } from './fixture';

/** Someone at Afterglass's page, with a mouse or with fingers. All that they do is real input. */
export class Player extends AfterglassPage {
  readonly touch: boolean;
  private glass?: CDPSession;

  constructor(page: Page, touch: boolean) {
    super(page);
    this.touch = touch;
  }

  async use(control: Locator): Promise<void> {
    await (this.touch ? control.tap() : control.click());
  }

  override async press(...ids: string[]): Promise<void> {
    for (const id of ids) await this.use(this.page.locator(`#${id}`));
  }

  async tap(sight: Sight): Promise<void> {
    const { x, y } = await this.where(sight);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Puts fingers down or moves them. With none, it lifts them all. */
  async fingers(type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]): Promise<void> {
    this.glass ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.glass.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async drag(from: Point, to: Point): Promise<void> {
    if (this.touch) {
      await this.fingers('touchStart', from);
      await this.fingers('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await this.fingers('touchMove', to);
      await this.fingers('touchEnd');
      return;
    }
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }

  /** Answers the picker that a button opens. */
  async pick(id: string, file: { name: string; buffer: Buffer }): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(id)]);
    await picker.setFiles({ ...file, mimeType: 'application/json' });
  }
}

/** The phone is held upright. */
export const test = base.extend<{ player: Player }>({
  actionTimeout: 30_000,
  viewport: ({ viewport, hasTouch }, use) => use(hasTouch ? UPRIGHT_PHONE : viewport),
  player: ({ page, hasTouch }, use) => use(new Player(page, hasTouch)),
});

export { expect } from './fixture';
