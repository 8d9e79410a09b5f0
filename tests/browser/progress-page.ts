import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect } from './fixture';
import { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

export const FOLDERS = { firelight: '', candles: 'candles/', afterglass: 'afterglass/' } as const;
export type GameName = keyof typeof FOLDERS;

type Texts = Record<string, string>;

/** The stored texts in a letter, by Node's own base64 and zlib. */
export function textsIn(letter: string): Texts {
  const body = letter.trim().split('\n').slice(2, -1).join('');
  const file = JSON.parse(inflateSync(Buffer.from(body, 'base64')).toString()) as {
    stored: { key: string; text: string }[];
  };
  return Object.fromEntries(file.stored.map(({ key, text }) => [key, text]));
}

/** A game, with its Progress page. */
export class Traveller extends GamePage {
  readonly name: GameName;

  constructor(page: Page, name: GameName = 'firelight') {
    super(page);
    this.name = name;
  }

  async arrive(options = ''): Promise<this> {
    await this.visit(FOLDERS[this.name] + HELD_QUERY + options);
    await this.ready();
    await this.hold();
    return this;
  }

  /** Puts texts into localStorage while no game is running. */
  async stock(texts: Texts): Promise<void> {
    await this.page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto('blank');
    await this.page.evaluate((given) => {
      for (const [key, text] of Object.entries(given)) localStorage.setItem(`test:${key}`, text);
    }, texts);
  }

  /** What the games have in both stores, by the clerk's keys, without the keys that say who may write. */
  stored(): Promise<Texts> {
    return this.page.evaluate(async (games) => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((answer) => (request.onsuccess = () => answer(request.result)));
      const texts = Object.entries<string>(localStorage).map(([key, text]) => [
        key.slice('test:'.length),
        text,
      ]);
      const names = (await indexedDB.databases()).map(({ name }) => name);
      for (const game of games.filter((each) => names.includes(`test:${each}:library`))) {
        const database = await done(indexedDB.open(`test:${game}:library`));
        const store = database.transaction('texts').objectStore('texts');
        const [keys, values] = await Promise.all([
          done(store.getAllKeys()),
          done(store.getAll() as IDBRequest<string[]>),
        ]);
        texts.push(...values.map((text, at) => [`${game}:library/${keys[at] as string}`, text]));
        database.close();
      }
      return Object.fromEntries(texts.filter(([key = '']) => !/:(revision|device)$/.test(key))) as Texts;
    }, Object.keys(FOLDERS));
  }

  press(id: string): Promise<void> {
    return this.page.locator(`#${id}`).click();
  }

  /** After `playOn`. The pause of Afterglass is no menu. */
  async showPauseMenu(): Promise<void> {
    if (this.name !== 'afterglass') return;
    await this.press('open-menu');
    await this.press('menu-settings');
  }

  async openProgress(): Promise<void> {
    await this.press('site-options');
    await this.press('menu-tab-progress');
  }

  async paste(text: string): Promise<void> {
    await this.page.locator('#progress-paste').evaluate((box: HTMLTextAreaElement, given) => {
      box.value = given;
    }, text);
    await this.press('progress-read');
  }

  async upload(buffer: Buffer, name = 'progress.txt'): Promise<void> {
    await this.page.locator('#progress-file').setInputFiles({ name, mimeType: 'text/plain', buffer });
  }

  async download(): Promise<string> {
    const arrival = this.page.waitForEvent('download');
    await this.press('progress-download');
    return readFileSync(await (await arrival).path(), 'utf8');
  }

  /** Presses a button that loads the page again, and waits for what the page then says. */
  async pressAndReload(id: string, outcome: RegExp): Promise<void> {
    const loaded = this.page.waitForEvent('load');
    await this.press(id);
    await loaded;
    await expect(this.page.locator('#progress-outcome')).toHaveText(outcome);
    await this.hold();
  }

  /** Plays a little of a new run, which pauses and saves as the window loses the focus. */
  async playAndSave(seed: number): Promise<string> {
    await this.start({ seed });
    if (this.name === 'firelight') await this.send('stoke');
    return this.playOn();
  }

  async playOn(): Promise<string> {
    const { hash } = await this.advance(45);
    await this.page.evaluate(() => ['blur', 'focus'].map((type) => dispatchEvent(new Event(type))));
    return hash as string;
  }
}
