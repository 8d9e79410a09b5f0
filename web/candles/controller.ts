// C-IN: joins the keyboard, a gamepad, the touch screen and the wheel into the game's one controller.

import { actionOn } from '../controls/bindings';
import { rig } from '../controls/rig';
import { controls } from '../controls/settings';
import { element } from '../shell/dom';
import { onLosingInput } from '../shell/held-keys';
import { isTyping } from '../shell/input';
import type { Session } from '../shell/session';
import { heldOnPad, NOTHING, together, type Held } from './held';
import { followKeyboard } from './keyboard';
import { Latch } from './latch';
import { followTouch } from './touch';

/** What `WheelEvent.deltaY` gives for one notch, by `deltaMode`: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/** Keys and the right stick turn the wheel too: notches for a press, and for a second at full tilt. */
const ZOOM_KEYS: Partial<Record<string, number>> = { '+': -1, '-': 1 };
const ZOOM_SPEED = 6;

const isShown = (selector: string) => document.querySelector(selector) !== null;

export function connectController(session: Session): void {
  const devices: Record<'keyboard' | 'gamepad' | 'touch', Held> = {
    keyboard: NOTHING,
    gamepad: NOTHING,
    touch: NOTHING,
  };
  const [blow, creep] = [new Latch(), new Latch()];
  const send = (wheel = 0) => {
    const { toggleBlow, toggleCreep } = controls.get();
    const { keyboard, gamepad, touch } = devices;
    const held = together([keyboard, gamepad, touch]);
    const first = blow.follow(held.first, toggleBlow && isShown('#act.holds'));
    // A thumb creeps by how far it goes, which is no hold.
    const creeps = creep.follow(keyboard.shoulder || gamepad.shoulder, toggleCreep && isShown('#hud'));
    document.documentElement.toggleAttribute('data-creeping', creep.on);
    session.act((game) => {
      game.steer({ ...held, first, shoulder: creeps || touch.shoulder, wheel });
    });
  };
  const reportFor = (device: keyof typeof devices) => (held: Held) => {
    if (JSON.stringify(held) === JSON.stringify(devices[device])) return;
    devices[device] = held;
    send();
  };

  followKeyboard(reportFor('keyboard'));
  onLosingInput(followTouch(reportFor('touch')));
  rig.onPad = (pad, seconds) => {
    reportFor('gamepad')(heldOnPad(pad));
    if (pad.right.down !== 0) send(pad.right.down * ZOOM_SPEED * seconds);
    return false;
  };

  // A latch lets go once its candle is out or out of reach, and when play stops.
  new MutationObserver(() => {
    if ((blow.on && !isShown('#act.holds')) || (creep.on && !isShown('#hud'))) send();
  }).observe(element('shell-ui', HTMLElement), {
    subtree: true,
    childList: true,
    attributeFilter: ['class'],
  });

  addEventListener('keydown', (event) => {
    const notches = ZOOM_KEYS[actionOn(event, controls.keys()) ?? ''];
    if (notches && session.open && !isTyping(event.target)) send(notches);
  });
  addEventListener(
    'wheel',
    ({ ctrlKey, deltaX, deltaY, deltaMode, shiftKey }) => {
      // With Shift held, as it is to creep, browsers turn the wheel sideways.
      if (!ctrlKey) send((shiftKey ? deltaY || deltaX : deltaY) / (NOTCH[deltaMode] ?? 1));
    },
    { passive: true },
  );
}
