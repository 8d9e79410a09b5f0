// From what is held to presses. Nothing here touches the page.

import type { Pad, PadButton, Stick } from './reading';
import { isDirection } from './spatial';

/** How far the stick goes to count as the d-pad, and how far it comes back to stop. */
const FLICK = { begins: 0.6, ends: 0.4 };
const REPEAT_MS = { first: 400, next: 120 };

export class Presses {
  /** For each button that is down, when it next repeats. */
  private due = new Map<PadButton, number>();
  private flicked: PadButton | undefined;

  /** Directions repeat while they are held. Nothing else does. */
  take({ held, left }: Pad, stickCounts: boolean, now: number): PadButton[] {
    this.flicked = this.flickOf(left);
    const down = new Set(this.flicked ? [...held, this.flicked] : held);
    const before = this.due;
    this.due = new Map();
    return [...down].filter((button) => {
      const due = before.get(button);
      const pressed = due === undefined || now >= due;
      const counts = stickCounts || held.has(button);
      const wait = due === undefined ? REPEAT_MS.first : REPEAT_MS.next;
      const next = isDirection(button) && counts ? now + wait : Infinity;
      this.due.set(button, pressed || !counts ? next : due);
      return pressed && counts;
    });
  }

  /** What is down now was meant for play, and must not run on through the menu that follows. */
  stopRepeating(): void {
    for (const button of this.due.keys()) this.due.set(button, Infinity);
  }

  private flickOf({ right, down }: Stick): PadButton | undefined {
    const along: Partial<Record<PadButton, number>> = { right, left: -right, down, up: -down };
    if (this.flicked && (along[this.flicked] ?? 0) >= FLICK.ends) return this.flicked;
    if (Math.hypot(right, down) < FLICK.begins) return undefined;
    if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'right' : 'left';
    return down > 0 ? 'down' : 'up';
  }
}
