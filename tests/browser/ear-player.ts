// Someone who has only a screen reader: live regions, roles and names, and the keyboard.

import type { Page } from '@playwright/test';
import { firstNotes, minutesOn, nextMove, type Move, type Notes } from './night-plan';

const FIRES = ['fire is out', 'to embers', 'fire flickers', 'fire burns', 'fire roars'];
const MOST_TURNS = 2500;
/** Between two looks around, and two takings of stock, when nothing has called for one. */
const SECONDS_BETWEEN_ASKS = 20;

/** Runs inside the page. Lets up to two seconds go by, half a second at a time, until something new is said. */
function listen(regions: Element[], heard: number): { lines: string[]; heard: number; seconds: number } {
  const serialOf = (line: Element) => Number(/\d+$/.exec(line.id)?.[0]);
  for (let seconds = 0.5; ; seconds += 0.5) {
    window.game.advance(10);
    const fresh = regions.flatMap((region) => [...region.children]).filter((line) => serialOf(line) > heard);
    fresh.sort((a, b) => serialOf(a) - serialOf(b));
    if (fresh.length === 0 && seconds < 2) continue;
    return {
      lines: fresh.map((line) => line.textContent),
      heard: Math.max(heard, ...fresh.map(serialOf)),
      seconds,
    };
  }
}

export class EarPlayer {
  readonly transcript: string[] = [];
  private readonly notes: Notes = firstNotes();
  private heard = 0;
  private sinceLook = 0;
  private sinceStock = Infinity;

  constructor(private readonly page: Page) {}

  /** Plays until the night's end is announced, and answers with those words. */
  async playNight(): Promise<string> {
    for (let turn = 0; turn < MOST_TURNS; turn += 1) {
      const said = await this.page.getByRole('log').evaluateAll(listen, this.heard);
      this.heard = said.heard;
      this.sinceLook += said.seconds;
      this.sinceStock += said.seconds;
      for (const line of said.lines) this.note(line);
      const last = said.lines.at(-1) ?? '';
      if (last.startsWith('Dawn.')) return last;
      // A death is told by its cause, and then the cabin is gone.
      if (turn % 25 === 0 && (await this.page.getByRole('application').count()) === 0) break;
      await this.take(
        this.sinceStock === Infinity && !this.notes.dialogue ? undefined : nextMove(this.notes),
      );
    }
    return this.transcript.slice(-12).join('\n');
  }

  private async take(move: Move | undefined): Promise<void> {
    const { notes, page } = this;
    if (!move) return this.ask();
    if ('choose' in move) {
      await this.pressButton(move.choose);
      notes.dialogue = undefined;
    } else if ('build' in move) {
      await page.keyboard.press('b');
      await this.pressButton(move.build);
    } else {
      await page.keyboard.press(move.key);
      if (move.key === 's') [notes.pile, notes.fire] = [notes.pile - 1, notes.fire + 1];
      if (move.key === 'e') notes.hungry = false;
      if (move.key === 'f') notes.woman = 'away';
      if (move.key === 'r') notes.outside = false;
      if ('sgr'.includes(move.key)) return;
    }
    this.sinceStock = Infinity;
  }

  private async ask(): Promise<void> {
    if (this.sinceStock >= SECONDS_BETWEEN_ASKS) {
      this.sinceStock = 0;
      await this.page.keyboard.press('i');
    } else if (this.sinceLook >= SECONDS_BETWEEN_ASKS) {
      this.sinceLook = 0;
      await this.page.keyboard.press('a');
    }
  }

  /** It takes a moment to find a button, and a list that has just opened ignores a press until then. */
  private async pressButton(name: string): Promise<void> {
    await this.page.evaluate(() => void window.game.advance(8));
    const button = this.page.getByRole('button', { name: new RegExp(`^${name}`) });
    if ((await button.count()) > 0) await button.press('Enter');
    if ((await this.page.getByRole('button', { name: 'Close' }).count()) > 0)
      await this.page.keyboard.press('b');
  }

  private note(line: string): void {
    const { notes } = this;
    const says = (pattern: RegExp) => pattern.test(line);
    const count = (thing: string) => Number(new RegExp(`${thing}: (\\d+)`).exec(line)?.[1] ?? 0);
    this.transcript.push(line);
    if (says(/^(A woman's voice|A man's voice|A dry voice|The \w+|Her body)\. .* [12]: /))
      notes.dialogue = line;
    if (says(/It is \d/)) {
      notes.minutes = minutesOn(line) ?? notes.minutes;
      notes.outside = false;
      notes.woman = 'away';
    }
    if (says(/Logs on the pile/)) notes.pile = count('Logs on the pile');
    if (says(/Traps: /)) {
      notes.cooked = count('Cooked meat');
      notes.raw = count('Meat on the fire') > 0 ? 0 : count('Raw meat');
      notes.boards = count('Boards') > 0;
      notes.traps = count('Traps');
    } else if (says(/Logs on the pile|meat is done|meat has|window is bare/)) {
      this.sinceStock = Infinity;
    }
    const fire = FIRES.findIndex((words) => line.includes(words));
    if (fire >= 0) notes.fire = fire;
    if (says(/You are outside/)) notes.outside = true;
    else if (says(/You bring in|You come back|nothing at your heels/)) notes.outside = false;
    if (says(/could eat|are hungry|are starving/)) notes.hungry = true;
    if (says(/A howl, near|Eyes in the trees/)) notes.hunter = true;
    if (says(/The howl falls away|No eyes in the trees/)) notes.hunter = false;
    if (says(/starts to grin/)) notes.hunter = notes.outside = true;
    if (says(/rises at the window|climbing in/)) notes.woman = 'coming';
    if (says(/Burn her/)) notes.woman = 'pulling';
    if (says(/shine red/)) notes.redEyes = true;
    if (says(/has not caught yet/)) [notes.pile, notes.fire] = [notes.pile + 1, notes.fire - 1];
    if (says(/woodpile is bare/)) notes.pile = 0;
  }
}
