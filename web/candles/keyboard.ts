import { keyCap } from '../controls/hints';
import { controls } from '../controls/settings';
import { followHeldKeys } from '../shell/held-keys';
import { heldOnKeyboard, type Held } from './held';

/** The style sheet shows `--key-NAME` on each of these caps. */
const CAPS = {
  move: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  creep: ['Shift'],
  act: ['KeyE'],
  throw: ['KeyQ'],
  hints: ['h'],
};

function labelCaps(): void {
  for (const [name, actions] of Object.entries(CAPS)) {
    const caps = actions.map((action) => keyCap(action) ?? '?');
    const label = caps.join(caps.every((cap) => cap.length === 1) ? '' : ' ');
    document.documentElement.style.setProperty(`--key-${name}`, JSON.stringify(label));
  }
}

export function followKeyboard(report: (held: Held) => void): void {
  followHeldKeys((down) => report(heldOnKeyboard(down, controls.keys())));
  controls.subscribe(labelCaps);
  labelCaps();
}
