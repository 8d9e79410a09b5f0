import { BUTTONS, PadReader, type Feel } from '../../../web/controls/pad/reading';

export const USUAL: Feel = { deadZone: 20, sensitivity: 100 };

/** A gamepad that is first seen with its axes at `first`. Answers with a way to read it. */
export function plugged(first = [0, 0, 0, 0], feel = USUAL, mapping = 'standard') {
  const reader = new PadReader();
  const read = (axes: number[], held: number[] = [], now = 0) => {
    const buttons = BUTTONS.map((_, index) => ({ pressed: held.includes(index) }));
    return reader.read([{ index: 0, mapping, axes, buttons }], feel, now);
  };
  read(first);
  return read;
}
