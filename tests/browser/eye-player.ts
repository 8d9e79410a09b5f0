// Someone who has no sound: the canvas's pixels, the text that shows, and the keyboard.

import type { Page } from '@playwright/test';
import { firstNotes, minutesOn, nextMove, type Move, type Notes } from './night-plan';

const MOST_TURNS = 2500;
const SECONDS_BETWEEN_GLANCES = 4;

/** Runs inside the page. Lets time go by until the text that really shows has changed, or for two seconds. */
function read(before: string): { text: string; seconds: number } {
  const shows = (element: Element | null): boolean => {
    if (!element) return true;
    const { clipPath, opacity } = getComputedStyle(element);
    const faded = opacity === '0' && element.getAnimations().length === 0;
    return clipPath !== 'inset(50%)' && !faded && shows(element.parentElement);
  };
  const visibleText = () => {
    const pieces: string[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const range = new Range();
      range.selectNode(node);
      const { width, left, right, top, bottom } = range.getBoundingClientRect();
      const inView = width > 1 && left >= 0 && top >= -2 && right <= innerWidth && bottom <= innerHeight + 20;
      const holder = node.parentElement;
      if (inView && holder?.checkVisibility({ visibilityProperty: true }) && shows(holder))
        pieces.push(node.textContent ?? '');
    }
    return pieces.join('|');
  };
  for (let seconds = 1; ; seconds += 1) {
    window.game.advance(20);
    const text = visibleText();
    if (text !== before || seconds === 2) return { text, seconds };
  }
}

interface Glance {
  flame: number;
  eyesInTrees: number;
  eyesInHood: number;
}

/** Runs inside the page. Counts pixels of a colour in three parts of the 320 x 180 room. */
async function glance(): Promise<Glance> {
  const canvas = document.querySelector<HTMLCanvasElement>('canvas');
  const copy = new OffscreenCanvas(320, 180).getContext('2d', { willReadFrequently: true });
  if (!canvas || !copy) throw new Error('There is no canvas.');
  const drawn = window.game.redraw();
  await new Promise(requestAnimationFrame); // WebGL's picture can be read only in the frame that drew it.
  copy.drawImage(canvas, 0, 0, 320, 180);
  await drawn;
  type Box = [x: number, y: number, width: number, height: number];
  const count = (box: Box, matches: (red: number, green: number, blue: number) => boolean) => {
    const { data } = copy.getImageData(...box);
    let found = 0;
    for (let at = 0; at < data.length; at += 4)
      found += Number(matches(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0));
    return found;
  };
  return {
    flame: count([134, 92, 36, 46], (red, green) => red > 235 && green > 130),
    eyesInTrees: count([54, 54, 32, 8], (red, green, blue) => red > 190 && green > 120 && blue < 0.6 * red),
    eyesInHood: count([191, 102, 14, 16], (red, green) => red > 200 && green < 70),
  };
}

/** The fewest bright pixels of each level of the fire above the first. */
const FLAMES = [1, 60, 200, 400];

export class EyePlayer {
  /** How often the picture alone has shown each tell. */
  readonly sighted = { hunter: 0, redEyes: 0 };
  private readonly notes: Notes = firstNotes();
  private text = '';
  private sinceGlance = Infinity;
  private sinceStoke = Infinity;

  constructor(private readonly page: Page) {}

  /** Plays until the night is over, and answers with the text that is then on the screen. */
  async playNight(): Promise<string> {
    for (let turn = 0; turn < MOST_TURNS; turn += 1) {
      const { text, seconds } = await this.page.evaluate(read, this.text);
      this.sinceGlance += seconds;
      this.sinceStoke += seconds;
      this.noteText(text);
      if (/Go on to|Try again/.test(text)) break;
      if (!/Get wood|Run back/.test(text) && !this.notes.dialogue) continue;
      let move = nextMove(this.notes);
      const needsEyes = move && ('key' in move ? move.key === 'g' : text.includes('Send her away'));
      if (needsEyes || (this.sinceGlance >= SECONDS_BETWEEN_GLANCES && !this.notes.outside && !move)) {
        await this.look();
        move = nextMove(this.notes);
      }
      if (move) await this.take(move);
    }
    return this.text;
  }

  private async look(): Promise<void> {
    const { notes } = this;
    const { flame, eyesInTrees, eyesInHood } = await this.page.evaluate(glance);
    this.sinceGlance = 0;
    // A log makes the flames leap for a moment.
    if (this.sinceStoke > 1) notes.fire = FLAMES.filter((least) => flame >= least).length;
    notes.hunter = eyesInTrees >= 3;
    notes.redEyes = eyesInHood >= 3;
    this.sighted.hunter += Number(notes.hunter);
    this.sighted.redEyes += Number(notes.redEyes);
  }

  private async take(move: Move): Promise<void> {
    const { notes, page } = this;
    if ('choose' in move) return this.pressKeyShownBeside(move.choose);
    if ('build' in move) {
      await page.keyboard.press('b');
      await page.keyboard.press(move.build === 'Trap' ? '1' : '2');
      if (move.build === 'Trap') notes.traps += 1;
      else notes.boards = true;
      this.text = (await page.evaluate(read, '')).text;
      if (this.text.includes('Close')) await page.keyboard.press('b');
      return;
    }
    if (move.key === 's') {
      if (this.sinceStoke < 3) return;
      this.sinceStoke = 0;
      notes.fire = Math.max(notes.fire + 1, 2);
    }
    await page.keyboard.press(move.key);
  }

  private async pressKeyShownBeside(label: string): Promise<void> {
    const key = new RegExp(`\\|(\\d)\\|${label}`).exec(this.text)?.[1];
    if (key === undefined) throw new Error(`No key shows for ${label}: ${this.text}`);
    await this.page.keyboard.press(key);
  }

  private noteText(text: string): void {
    const { notes } = this;
    const fresh = (caption: string) => text.includes(caption) && !this.text.includes(caption);
    // The HUD's figures stand in this order, each beside its icon.
    const [pile = 0, cooked = 0, raw = 0] = /(\d+)\/25\|(\d+)\|(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
    Object.assign(notes, { pile, cooked, raw: /meat over the fire|spit is taken/.test(text) ? 0 : raw });
    notes.minutes = minutesOn(text) ?? notes.minutes;
    notes.hungry = /\|(hungry|starving)/.test(text);
    notes.outside = text.includes('Run back|') || text.includes('Out among the trees');
    notes.dialogue = /\|[12]\|(Open the door|Nod|Give cooked|An armful|Grate)|See him out/.test(text)
      ? text
      : undefined;
    if (notes.outside) notes.hunter = text.includes('[a howl, near]');
    if (/\[(scraping|a wet weight)/.test(text)) notes.woman = 'coming';
    else notes.woman = text.includes('[thuds, quickening]') ? 'pulling' : 'away';
    if (fresh('[iron clanks')) notes.traps -= 1;
    if (fresh('[wood splinters]')) notes.boards = false;
    this.text = text;
  }
}
