// As much of Playwright's Locator, and of what can be expected of one, as the tests tagged @engines use.

import { expect } from '@playwright/test';
import { look, type Query, type Seen } from './look';
import type { DrivenPage } from './page';

type Words = string | RegExp;

const TIMEOUT = { timeout: 30_000 };

export class DrivenLocator {
  constructor(
    private readonly page: DrivenPage,
    readonly query: Query,
  ) {}

  first(): DrivenLocator {
    return new DrivenLocator(this.page, { ...this.query, first: true });
  }

  async count(): Promise<number> {
    return (await this.page.evaluate(look, this.query)).length;
  }

  async innerText(): Promise<string> {
    return (await this.only()).text;
  }

  async getAttribute(name: string): Promise<string | null> {
    return (await this.only()).attributes[name] ?? null;
  }

  async click(): Promise<void> {
    const free = ({ target, attributes }: Seen) => Boolean(target) && attributes['aria-disabled'] !== 'true';
    const [seen] = await this.until('to be clickable', (all) => all.length === 1 && all.every(free), true);
    await this.page.mouse.click(seen?.target?.x ?? NaN, seen?.target?.y ?? NaN);
  }

  async pressSequentially(text: string): Promise<void> {
    await this.click();
    for (const letter of text) await this.page.keyboard.press(letter);
  }

  /** Looks again and again, until what it sees is as wished. */
  async until(wish: string, holds: (all: Seen[]) => boolean, reveal = false): Promise<Seen[]> {
    let all: Seen[] = [];
    await expect(async () => {
      all = await this.page.evaluate(look, { ...this.query, reveal });
      if (!holds(all))
        throw new Error(`Expected ${JSON.stringify(this.query)} ${wish}: ${JSON.stringify(all)}`);
    }).toPass(TIMEOUT);
    return all;
  }

  private async only(): Promise<Seen> {
    const [seen] = await this.until('to be there once', (all) => all.length === 1);
    return seen as Seen;
  }
}

const equals = (text: string | undefined, words: Words) =>
  typeof words === 'string' ? text === words : words.test(text ?? '');
const holds = (text: string, words: Words) =>
  typeof words === 'string' ? text.includes(words) : words.test(text);

function assertions(locator: DrivenLocator, wanted: boolean) {
  const all = (wish: string, test: (all: Seen[]) => boolean) =>
    locator.until(`${wanted ? '' : 'not '}${wish}`, (seen) => test(seen) === wanted);
  const one = (wish: string, test: (one: Seen) => boolean) =>
    all(wish, (seen) => seen.length === 1 && seen.every(test));
  return {
    toBeVisible: () => one('to be visible', ({ visible }) => visible),
    toBeHidden: () => all('to be hidden', (seen) => !seen.some(({ visible }) => visible)),
    toBeInViewport: () => one('to be in view', ({ inViewport }) => inViewport),
    toHaveCount: (count: number) => all(`to number ${count}`, (seen) => seen.length === count),
    toContainText: (words: Words) => one(`to hold ${String(words)}`, ({ text }) => holds(text, words)),
    toHaveAttribute: (name: string, words: Words) =>
      one(`to have ${name}=${String(words)}`, ({ attributes }) => equals(attributes[name], words)),
    toHaveText: (words: Words | Words[]) => {
      const list = [words].flat();
      return all(
        `to read ${list.join(' | ')}`,
        (seen) => seen.length === list.length && list.every((each, index) => equals(seen[index]?.text, each)),
      );
    },
  };
}

/** Playwright's `expect`, which also takes a DrivenLocator. */
export const expectEither = new Proxy(expect, {
  apply: (target, self, given: unknown[]): unknown =>
    given[0] instanceof DrivenLocator
      ? { ...assertions(given[0], true), not: assertions(given[0], false) }
      : Reflect.apply(target, self, given),
});
