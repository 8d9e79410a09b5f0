// A-UI-4: what presses, moves and the wheel come to. Nothing here touches the page. Lengths are CSS pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Gestured {
  tap(at: Point, byFinger: boolean): void;
  /** Without a point, the mouse has left the picture or begun to drag it. */
  hover(at: Point | undefined): void;
  drag(right: number, down: number): void;
  zoom(steps: number, about: Point): void;
}

/** How far a press may wander and still be a tap. */
const SLOP = { mouse: 4, finger: 10 };
/** Two fingers zoom by a step each time that they spread, or close, by this much. */
const PINCH_STEP = 1.25;
/** Fingers nearer than this count as this far apart, or a tremble would be a pinch. */
const NARROWEST_PINCH = 40;
/** A step, in the wheel's travel. A trackpad's pinch comes as a wheel that hardly turns. */
const WHEEL_STEP = { turned: 100, pinched: 25 };
/** After such a rest the least turn is a step, since wheels differ on how far a notch goes. */
const WHEEL_REST_MS = 250;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  /** Where each pointer that is down was last acted on. */
  private readonly pressed = new Map<number, Point>();
  private mayBeTap = false;
  private byFinger = false;
  /** Of two fingers, at the latest step. */
  private span = 0;
  private wheelTravel = 0;
  private wheelAt = -Infinity;

  constructor(private readonly game: Gestured) {}

  /** A mouse's other buttons are not `primary`: they pan, but never tap. */
  down(id: number, at: Point, { byFinger = false, primary = true } = {}): void {
    this.pressed.set(id, at);
    this.byFinger = byFinger;
    this.mayBeTap = primary && this.pressed.size === 1;
    this.span = this.spread();
  }

  move(id: number, to: Point, { byFinger = false } = {}): void {
    const from = this.pressed.get(id);
    if (!from) {
      if (!byFinger && this.pressed.size === 0) this.game.hover(to);
      return;
    }
    if (this.mayBeTap && distance(from, to) <= SLOP[this.byFinger ? 'finger' : 'mouse']) return;
    this.mayBeTap = false;
    this.pressed.set(id, to);
    this.game.hover(undefined);
    this.game.drag((to.x - from.x) / this.pressed.size, (to.y - from.y) / this.pressed.size);
    if (this.pressed.size > 1) this.pinch();
  }

  /** A tap is where the press began: a finger rolls as it lifts. */
  up(id: number): void {
    const began = this.pressed.get(id);
    const tapped = this.mayBeTap;
    this.cancel(id);
    if (began && tapped) this.game.tap(began, this.byFinger);
  }

  cancel(id: number): void {
    if (!this.pressed.delete(id)) return;
    this.mayBeTap = false;
    this.span = this.spread();
  }

  /** The page has lost the focus, and will not hear these pointers lift. */
  release(): void {
    for (const id of this.pressed.keys()) this.cancel(id);
  }

  /** `travel` is toward the player, which zooms out. */
  wheel(travel: number, about: Point, now: number, { pinched = false } = {}): void {
    if (travel === 0) return;
    const rested = now - this.wheelAt > WHEEL_REST_MS;
    this.wheelAt = now;
    if (rested || Math.sign(travel) !== Math.sign(this.wheelTravel)) this.wheelTravel = 0;
    this.wheelTravel += travel;
    const due = pinched ? WHEEL_STEP.pinched : rested ? 0 : WHEEL_STEP.turned;
    if (Math.abs(this.wheelTravel) < due) return;
    this.wheelTravel = 0;
    this.game.zoom(-Math.sign(travel), about);
  }

  private spread(): number {
    const [first, second] = this.pressed.values();
    return first && second ? Math.max(distance(first, second), NARROWEST_PINCH) : 0;
  }

  private pinch(): void {
    const [first, second] = this.pressed.values();
    const steps = Math.trunc(Math.log(this.spread() / this.span) / Math.log(PINCH_STEP));
    if (!first || !second || steps === 0) return;
    this.span *= PINCH_STEP ** steps;
    this.game.zoom(steps, { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 });
  }
}
