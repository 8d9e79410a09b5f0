// As much of Playwright's Page as the tests tagged @engines use, over WebDriver. Keys and clicks are real input.

import { expect, type ViewportSize } from '@playwright/test';
import { Key, type WebDriver } from 'selenium-webdriver';
import { DrivenLocator } from './locator';
import type { Query } from './look';

const KEYS: Record<string, string> = {
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Space: Key.SPACE,
  Tab: Key.TAB,
  Shift: Key.SHIFT,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
};

const keyOf = (name: string) => KEYS[name] ?? /^Key([A-Z])$/.exec(name)?.[1]?.toLowerCase() ?? name;

/** Runs inside the page. WebDriver reports no errors, so the page keeps a list that outlasts a reload. */
function listFaults(): void {
  const note = (fault: string) => {
    sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  };
  addEventListener('error', ({ message }) => note(`uncaught: ${message}`));
  addEventListener('unhandledrejection', ({ reason }) => note(`uncaught: ${String(reason)}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`refused by policy: ${blockedURI}`));
  console.error = (...parts: unknown[]) => note(`console: ${parts.join(' ')}`);
}

export class DrivenPage {
  readonly keyboard = {
    down: (name: string) => this.driver.actions({ async: true }).keyDown(keyOf(name)).perform(),
    up: (name: string) => this.driver.actions({ async: true }).keyUp(keyOf(name)).perform(),
    press: (name: string) =>
      this.driver.actions({ async: true }).keyDown(keyOf(name)).keyUp(keyOf(name)).perform(),
  };

  readonly mouse = {
    click: (x: number, y: number) =>
      this.driver
        .actions({ async: true })
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .press()
        .release()
        .perform(),
  };

  constructor(
    private readonly driver: WebDriver,
    private readonly baseURL: string,
  ) {}

  async setViewportSize({ width, height }: ViewportSize): Promise<void> {
    const window = this.driver.manage().window();
    const outer = await window.getRect();
    const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    await window.setRect({
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
  }

  async goto(address: string): Promise<void> {
    await this.driver.get(new URL(address, this.baseURL).href);
    await this.evaluate(listFaults);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.evaluate(listFaults);
  }

  async faults(): Promise<string[]> {
    const list = await this.evaluate(() => sessionStorage.getItem('faults'));
    return list?.split('\n').filter(Boolean) ?? [];
  }

  /** The argument and the answer cross as JSON. */
  async evaluate<T, A>(work: (argument: A) => T, argument?: A): Promise<Awaited<T>> {
    const script = `return (async (given) => JSON.stringify({ value: await (${String(work)})(given.value) }))(JSON.parse(arguments[0]))`;
    const answer = await this.driver.executeScript<string>(script, JSON.stringify({ value: argument }));
    return (JSON.parse(answer) as { value: Awaited<T> }).value;
  }

  async waitForFunction<A>(holds: (argument: A) => unknown, argument?: A): Promise<void> {
    const everyFrame = `async (given) => { while (!(${String(holds)})(given)) await new Promise(requestAnimationFrame); }`;
    await this.driver.executeScript(`return (${everyFrame})(arguments[0])`, argument);
  }

  async waitForSelector(css: string, { timeout }: { timeout?: number } = {}): Promise<void> {
    await expect.poll(() => this.locator(css).count(), { message: css, timeout }).toBeGreaterThan(0);
  }

  locator(css: string): DrivenLocator {
    return new DrivenLocator(this, { css });
  }

  getByRole(role: string, { name }: { name?: string | RegExp } = {}): DrivenLocator {
    const query: Query = {
      role,
      name: typeof name === 'string' ? name.replace(/\W/g, '\\$&') : name?.source,
    };
    return new DrivenLocator(this, query);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), 'base64');
  }
}
