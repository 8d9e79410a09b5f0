// What a device holds, and how each kind of device is read. Nothing here touches the page.

import type { Controller } from '../shell/bridge';

/** `first` blows and uses, `second` throws and `shoulder` creeps. */
export type Held = Omit<Controller, 'wheel'>;

export const NOTHING: Readonly<Held> = { right: 0, down: 0, first: false, second: false, shoulder: false };

function capped(right: number, down: number): Pick<Held, 'right' | 'down'> {
  const length = Math.max(1, Math.hypot(right, down));
  return { right: right / length, down: down / length };
}

export function together(devices: Held[]): Held {
  const sum = (axis: 'right' | 'down') => devices.reduce((total, held) => total + held[axis], 0);
  const any = (button: 'first' | 'second' | 'shoulder') => devices.some((held) => held[button]);
  return {
    ...capped(sum('right'), sum('down')),
    first: any('first'),
    second: any('second'),
    shoulder: any('shoulder'),
  };
}

/** Keys go by their place, so that the four that move lie together on every layout. */
export function heldOnKeyboard(codes: ReadonlySet<string>): Held {
  const any = (...wanted: string[]) => wanted.some((code) => codes.has(code));
  const right = Number(any('KeyD', 'ArrowRight')) - Number(any('KeyA', 'ArrowLeft'));
  const down = Number(any('KeyS', 'ArrowDown')) - Number(any('KeyW', 'ArrowUp'));
  return {
    ...capped(right, down),
    first: any('KeyE', 'Space'),
    second: any('KeyQ'),
    shoulder: any('ShiftLeft', 'ShiftRight'),
  };
}

/** The buttons of the standard mapping. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  bumper: 4,
  trigger: 6,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const PAD_DEAD_ZONE = 0.2;

export interface PadReading {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

export function heldOnPad({ axes: [x = 0, y = 0], buttons }: PadReading): Held {
  const any = (...wanted: number[]) => wanted.some((index) => buttons[index]?.pressed);
  const tilted = Math.hypot(x, y) >= PAD_DEAD_ZONE;
  return {
    ...capped(
      (tilted ? x : 0) + Number(any(PAD.right)) - Number(any(PAD.left)),
      (tilted ? y : 0) + Number(any(PAD.down)) - Number(any(PAD.up)),
    ),
    first: any(PAD.a, PAD.x),
    second: any(PAD.b, PAD.y),
    shoulder: any(PAD.bumper, PAD.trigger),
  };
}

/** The floating stick, in CSS pixels from where the thumb came down. hud.css draws these rings. */
export const THUMB = { rests: 7, creeps: 32, reach: 56 };

/** A thumb cannot hold a speed, so there are only two: a creep near the middle, and a run beyond. */
export function heldByThumb(right: number, down: number): Held {
  const length = Math.hypot(right, down);
  if (length < THUMB.rests) return NOTHING;
  return { ...NOTHING, right: right / length, down: down / length, shoulder: length < THUMB.creeps };
}
