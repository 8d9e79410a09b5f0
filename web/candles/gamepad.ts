import type { Session } from '../shell/session';
import type { UiView } from '../ui/view';
import { heldOnPad, NOTHING, PAD, together, type Held } from './held';

/** How far the stick goes to count as an arrow key in a menu. */
const FLICK = 0.6;

/** Other mappings give their buttons no fixed meaning. Insecure pages and frames may refuse to be asked. */
function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return [];
  }
}

function menuKeys(held: Held): string[] {
  const down = {
    enter: held.first,
    escape: held.second,
    left: held.right < -FLICK,
    right: held.right > FLICK,
    up: held.down < -FLICK,
    down: held.down > FLICK,
  };
  return Object.entries(down).flatMap(([name, on]) => (on ? [name] : []));
}

function pressInMenu(name: string, session: Session, view: UiView): void {
  const focused = document.activeElement;
  if (name === 'enter' && (focused instanceof HTMLButtonElement || focused instanceof HTMLAnchorElement)) {
    focused.click();
  } else if (!session.act((game) => game.key(name)) && name !== 'enter' && name !== 'escape') {
    view.moveFocus(name === 'left' || name === 'up' ? -1 : 1);
  }
}

/** Keeps `<html data-pad>` set while a gamepad was the last thing used. */
export function followGamepads(report: (held: Held) => void, session: Session, view: UiView): void {
  const showInUse = (used: boolean) => document.documentElement.toggleAttribute('data-pad', used);
  let before: string[] = [];
  const poll = () => {
    requestAnimationFrame(poll);
    const pads = standardPads();
    if (pads.length === 0) return;
    const held = together(pads.map(heldOnPad));
    const keys = menuKeys(held);
    if (pads.some((pad) => pad.buttons[PAD.start]?.pressed)) keys.push('start');
    const fresh = keys.filter((name) => !before.includes(name));
    before = keys;

    const inPlay = document.getElementById('hud') !== null;
    report(held);
    if (fresh.length > 0) showInUse(true);
    for (const name of session.open ? fresh : []) {
      if (name === 'start') pressInMenu('escape', session, view);
      else if (!inPlay) pressInMenu(name, session, view);
    }
  };
  requestAnimationFrame(poll);

  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => showInUse(false));
  addEventListener('gamepaddisconnected', () => {
    showInUse(false);
    report(NOTHING);
    session.act((game) => {
      game.suspend();
    });
  });
}
