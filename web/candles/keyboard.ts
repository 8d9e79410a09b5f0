import { followHeldKeys } from '../shell/held-keys';
import { heldOnKeyboard, type Held } from './held';

interface Layouts {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

const CAPS = { move: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], act: ['KeyE'], throw: ['KeyQ'] };

/** Where the browser tells, the hints show what is printed on this keyboard. */
async function labelCaps(): Promise<void> {
  const layout = await (navigator as Layouts).keyboard?.getLayoutMap?.();
  for (const [cap, codes] of Object.entries(CAPS)) {
    const letters = codes.map((code) => layout?.get(code)?.toUpperCase() ?? '').join('');
    if (letters.length === codes.length)
      document.documentElement.style.setProperty(`--key-${cap}`, JSON.stringify(letters));
  }
}

export function followKeyboard(report: (held: Held) => void): void {
  followHeldKeys((codes) => report(heldOnKeyboard(codes)));
  labelCaps().catch(() => undefined); // a frame may not ask
}
