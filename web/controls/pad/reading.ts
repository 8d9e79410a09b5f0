// From what a browser reports of its gamepads to what the player means. Nothing here touches the page.

/** In the order of the standard mapping, by the names that hints show. */
// prettier-ignore
export const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', 'up', 'down', 'left', 'right',
] as const;
export type PadButton = (typeof BUTTONS)[number];

/** Of length 1 at most. */
export interface Stick {
  right: number;
  down: number;
}

/** All the gamepads together. */
export interface Pad {
  left: Stick;
  right: Stick;
  held: ReadonlySet<PadButton>;
}

export interface Reported {
  index: number;
  mapping: string;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** In percent. */
export interface Feel {
  deadZone: number;
  sensitivity: number;
}

const CENTRED: Stick = { right: 0, down: 0 };
export const AT_REST: Pad = { left: CENTRED, right: CENTRED, held: new Set() };

/** No stick rests further out than this: one that is first seen there is held, or broken. */
const FURTHEST_REST = 0.5;
const TREMBLE = 0.03;
const SETTLES_MS = 300;

/** An axis whose rest may be off its centre. */
class Axis {
  private rest: number;
  /** It has not moved since it was first seen, far out. */
  private stuck: boolean;
  private still: { at: number; since: number };

  constructor(first: number, now: number) {
    this.stuck = Math.abs(first) > FURTHEST_REST;
    this.rest = this.stuck ? 0 : first;
    this.still = { at: first, since: now };
  }

  read(raw: number, now: number): number {
    if (Math.abs(raw - this.still.at) > TREMBLE) {
      this.still = { at: raw, since: now };
      this.stuck = false;
    } else if (now - this.still.since >= SETTLES_MS && Math.abs(raw) < Math.abs(this.rest)) {
      this.rest = raw; // a thumb was on it at first
    }
    const offset = raw - this.rest;
    return this.stuck ? 0 : offset / (1 - Math.sign(offset) * this.rest);
  }
}

/** Sensitivity bends the response, and leaves full tilt at full speed. */
function shaped(right: number, down: number, { deadZone, sensitivity }: Feel): Stick {
  const tilt = Math.hypot(right, down);
  if (tilt < deadZone / 100) return CENTRED;
  const scale = Math.min(tilt, 1) ** (100 / sensitivity) / tilt;
  return { right: right * scale, down: down * scale };
}

export const tiltOf = ({ right, down }: Stick) => Math.hypot(right, down);

const further = (a: Stick, b: Stick) => (tiltOf(b) > tiltOf(a) ? b : a);

export class PadReader {
  private readonly axes = new Map<number, Axis[]>();

  /** Other mappings than the standard one give their buttons no fixed meaning, so they are not heard. */
  read(reported: readonly Reported[], feel: Feel, now: number): Pad {
    let { left, right } = AT_REST;
    const held = new Set<PadButton>();
    for (const pad of reported.filter(({ mapping }) => mapping === 'standard')) {
      const raw = pad.axes.map((value) => (Number.isFinite(value) ? value : 0));
      const axes = this.axes.get(pad.index) ?? raw.map((first) => new Axis(first, now));
      this.axes.set(pad.index, axes);
      const [a = 0, b = 0, c = 0, d = 0] = axes.map((axis, index) => axis.read(raw[index] ?? 0, now));
      left = further(left, shaped(a, b, feel));
      right = further(right, shaped(c, d, feel));
      for (const [index, name] of BUTTONS.entries()) if (pad.buttons[index]?.pressed) held.add(name);
    }
    return { left, right, held };
  }

  /** Answers whether that gamepad was being heard. */
  forget(index: number): boolean {
    return this.axes.delete(index);
  }
}
