// A gamepad for the tests. The page reads it at once when told of a connection, so no test waits for a frame.

import type { Page } from '@playwright/test';
import { BUTTONS, type PadButton } from '../../web/controls/pad/reading.ts';

declare global {
  interface Window {
    /** Sets what the gamepad holds. Without buttons, it is unplugged. */
    setPad: (held?: PadButton[], axes?: number[]) => void;
  }
}

/** Runs inside the page, so it can use nothing from this file. */
function install(names: readonly PadButton[]): void {
  window.setPad = (held, axes = []) => {
    const gamepad = {
      index: 0,
      mapping: 'standard',
      axes: [0, 1, 2, 3].map((index) => axes[index] ?? 0),
      buttons: names.map((name) => ({ pressed: held?.includes(name) })),
    };
    navigator.getGamepads = () => [held ? (gamepad as unknown as Gamepad) : null];
    dispatchEvent(Object.assign(new Event(held ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad }));
  };
}

/** Runs inside the page. Finds the d-pad's way to a control, goes back, and answers with that way. */
function findWay(selector: string): PadButton[] | undefined {
  const press = (button: PadButton) => [[button], []].forEach((held) => window.setPad(held));
  if (!(document.activeElement instanceof HTMLElement) || document.activeElement.tabIndex < 0) press('down');
  const start = document.activeElement as HTMLElement;
  const ways = new Map<HTMLElement, PadButton[]>([[start, []]]);
  for (const [from, way] of ways) {
    if (from.matches(selector)) {
      start.focus();
      return way;
    }
    for (const direction of ['down', 'up', 'right', 'left'] as const) {
      from.focus();
      if (from.role !== 'slider' || /up|down/.test(direction)) press(direction);
      const to = document.activeElement as HTMLElement;
      if (!ways.has(to)) ways.set(to, [...way, direction]);
    }
  }
  return undefined;
}

export class FakePad {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  hold(...held: PadButton[]): Promise<void> {
    return this.page.evaluate((given) => window.setPad(given), held);
  }

  tilt(axes: number[]): Promise<void> {
    return this.page.evaluate((given) => window.setPad([], given), axes);
  }

  press(...buttons: PadButton[]): Promise<void> {
    return this.page.evaluate((given) => {
      for (const button of given) for (const held of [[button], []]) window.setPad(held);
    }, buttons);
  }

  /** Walks there with the d-pad, and presses A. Not for the site's sheet, where Left and Right change things. */
  async choose(selector: string): Promise<void> {
    const way = await this.page.evaluate(findWay, selector);
    if (!way) throw new Error(`The d-pad does not reach ${selector}.`);
    await this.press(...way, 'A');
  }

  unplug(): Promise<void> {
    return this.page.evaluate(() => window.setPad());
  }
}

/** Plugs a gamepad in, and waits for the page to have fetched its code and begun to read it. */
export async function plugIn(page: Page): Promise<FakePad> {
  await page.evaluate(install, BUTTONS);
  const heard = () => {
    for (const tilt of [0, 0.25, 0]) window.setPad([], [tilt]);
    return document.documentElement.hasAttribute('data-pad');
  };
  await page.waitForFunction(heard, undefined, { polling: 50 });
  return new FakePad(page);
}
