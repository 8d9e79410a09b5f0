// C-IN: joins the keyboard, a gamepad, the touch screen and the wheel into the game's one controller.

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

  const releases = [followKeyboard(reportFor('keyboard')), followTouch(reportFor('touch'))];
  followGamepads(reportFor('gamepad'), session, view);

  // C-IN-3: what is let go while the page has no focus is never reported.
  const release = () => {
    for (const each of releases) each();
  };
  addEventListener('blur', release);
  document.addEventListener('visibilitychange', release);

  addEventListener(
    'wheel',
    ({ ctrlKey, deltaX, deltaY, deltaMode, shiftKey }) => {
      // With Shift held, as it is to creep, browsers turn the wheel sideways.
      if (!ctrlKey) send((shiftKey ? deltaY || deltaX : deltaY) / (NOTCH[deltaMode] ?? 1));
    },
    { passive: true },
  );
}
