// C-IN: joins the keyboard, a gamepad, the touch screen and the wheel into the game's one controller.

import { onLosingInput } from '../shell/held-keys';
import type { Session } from '../shell/session';
import type { UiView } from '../ui/view';
import { followGamepads } from './gamepad';
import { NOTHING, together, type Held } from './held';
import { followKeyboard } from './keyboard';
import { followTouch } from './touch';

/** What `WheelEvent.deltaY` gives for one notch, by `deltaMode`: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

export function connectController(session: Session, view: UiView): void {
  const devices: Record<'keyboard' | 'gamepad' | 'touch', Held> = {
    keyboard: NOTHING,
    gamepad: NOTHING,
    touch: NOTHING,
  };
  const send = (wheel = 0) => {
    session.act((game) => {
      game.steer({ ...together(Object.values(devices)), wheel });
    });
  };
  const reportFor = (device: keyof typeof devices) => (held: Held) => {
    if (JSON.stringify(held) === JSON.stringify(devices[device])) return;
    devices[device] = held;
    send();
  };

  followKeyboard(reportFor('keyboard'));
  onLosingInput(followTouch(reportFor('touch')));
  followGamepads(reportFor('gamepad'), session, view);

  addEventListener(
    'wheel',
    ({ ctrlKey, deltaX, deltaY, deltaMode, shiftKey }) => {
      // With Shift held, as it is to creep, browsers turn the wheel sideways.
      if (!ctrlKey) send((shiftKey ? deltaY || deltaX : deltaY) / (NOTCH[deltaMode] ?? 1));
    },
    { passive: true },
  );
}
