import type { Page } from '@playwright/test';
import { accessibilityFaults } from './axe';
import { plugIn } from './pad';
import {
  findOutOfPadsReach,
  findSmallTargets,
  findUnvisited,
  installReach,
  describeScreen,
} from './reach-faults';

export interface Size {
  width: number;
  height: number;
}

export const DESKTOP = { width: 1280, height: 720 };
export const SIDEWAYS = [
  { width: 812, height: 375 },
  { width: 568, height: 320 },
];

/** Tab may also stop on the browser's own bar, and on boxes that scroll. */
const SPARE_TABS = 6;

/**
 * Checks screen after screen of a touch page. Each new set of controls is measured. One that holds a control not
 * met before is walked with Tab and with a d-pad, and a screen with any new sort of element is given to axe.
 */
export class Sweep {
  /** Each fault, and the first screen that had it. */
  private readonly found = new Map<string, string>();
  private readonly shapes = new Set<string>();
  private readonly sorts = new Set<string>();
  private readonly walked = new Set<string>();
  private screens = 0;
  private novel = 0;

  constructor(
    private readonly page: Page,
    private readonly phones: Size[],
    private readonly desktop: Size | null = DESKTOP,
  ) {}

  get faults(): string[] {
    return [...this.found].map(([fault, screen]) => `${screen}: ${fault}`);
  }

  get summary(): string {
    return `${this.screens} screens, ${this.shapes.size} sets of controls, ${this.novel} with a new sort of element`;
  }

  async check(screen: string): Promise<void> {
    const { page } = this;
    if (!(await page.evaluate(() => 'reach' in window))) {
      await page.evaluate(installReach);
      await plugIn(page);
    }
    this.screens += 1;
    const { controls, sorts } = await page.evaluate(describeScreen);
    const novel = sorts.some((sort) => !this.sorts.has(sort));
    const shape = [...new Set(controls)].join();
    const seen = this.shapes.has(shape);
    const unwalked = controls.some((control) => !this.walked.has(control));
    for (const sort of sorts) this.sorts.add(sort);
    for (const control of controls) this.walked.add(control);
    this.shapes.add(shape);
    const note = (faults: string[], where = '') => {
      for (const fault of faults.filter((each) => !this.found.has(each))) {
        this.found.set(fault, screen + where);
        if (process.env.SWEEP) console.log(`${screen}${where}: ${fault}`);
      }
    };

    if (!seen) {
      await page.keyboard.press('Control'); // puts the gamepad down
      for (const size of this.phones) {
        await this.become(size, 'touch');
        note(await page.evaluate(findSmallTargets), ` at ${size.width}x${size.height}`);
      }
    }
    if (unwalked) {
      note(await page.evaluate(findOutOfPadsReach), ' on a phone');
      if (this.desktop) {
        await this.become(this.desktop, 'keys');
        note(await page.evaluate(findOutOfPadsReach));
      }
      note(await this.tabRound());
    }
    if (novel) note(await accessibilityFaults(page, 'body'));
    this.novel += Number(novel);
    if (process.env.SWEEP) console.log(`${screen}: ${this.summary}`);
  }

  private async become(size: Size, input: string): Promise<void> {
    if (this.page.viewportSize()?.width !== size.width) await this.page.setViewportSize(size);
    await this.page.evaluate(async (device) => {
      document.documentElement.dataset.input = device;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, input);
  }

  private async tabRound(): Promise<string[]> {
    const { page } = this;
    const stops = await page.evaluate(() => {
      const { visited, stops: all } = window.reach;
      const [first] = all();
      visited.clear();
      first?.focus();
      visited.add(document.activeElement);
      return all().length;
    });
    await Promise.all(Array.from({ length: stops - 1 }, () => page.keyboard.down('Tab')));
    await page.keyboard.up('Tab');
    let missed = await page.evaluate(findUnvisited);
    for (let tabs = 0; tabs < SPARE_TABS && missed.length > 0; tabs += 1) {
      await page.keyboard.press('Tab');
      missed = await page.evaluate(findUnvisited);
    }
    return missed;
  }
}
