// What a device holds, and how each kind of device is read. Nothing here touches the page.

import { isHeld, isKey } from '../controls/bindings';
import type { Pad, PadButton } from '../controls/pad/reading';
import type { Keys } from '../controls/settings';
import type { Controller } from '../shell/bridge';
import type { KeyPress } from '../shell/keys';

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

/** Each action's second key, which works until the player gives it to something else. */
const SPARES: Partial<Record<string, string>> = {
  KeyW: 'ArrowUp',
  KeyA: 'ArrowLeft',
  KeyS: 'ArrowDown',
  KeyD: 'ArrowRight',
  KeyE: 'Space',
};

/** Keys go by their place, so that the four that move lie together on every layout. */
export function heldOnKeyboard(down: readonly KeyPress[], keys: Keys): Held {
  const free = down.filter((press) => !Object.values(keys).some((key) => isKey(press, key)));
  const any = (action: string) =>
    isHeld(action, down, keys) || free.some(({ code }) => code === SPARES[action]);
  return {
    ...capped(Number(any('KeyD')) - Number(any('KeyA')), Number(any('KeyS')) - Number(any('KeyW'))),
    first: any('KeyE'),
    second: any('KeyQ'),
    shoulder: any('Shift'),
  };
}

export function heldOnPad({ left, held }: Pad): Held {
  const any = (...wanted: PadButton[]) => wanted.some((button) => held.has(button));
  return {
    ...capped(
      left.right + Number(any('right')) - Number(any('left')),
      left.down + Number(any('down')) - Number(any('up')),
    ),
    first: any('A', 'X'),
    second: any('B', 'Y'),
    shoulder: any('LB', 'LT'),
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
