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

/** Answers with a way to let go of every key. */
export function followKeyboard(report: (held: Held) => void): () => void {
  const codes = new Set<string>();
  const release = () => {
    codes.clear();
    report(heldOnKeyboard(codes));
  };
  // It hears a key before the menus do, so that the press which leaves one is not also a press in the game.
  addEventListener(
    'keydown',
    ({ code, repeat, target, ctrlKey, altKey, metaKey }) => {
      if (metaKey) release(); // macOS sends no keyup while Command is down
      if (repeat || ctrlKey || altKey || metaKey || target instanceof HTMLInputElement) return; // C-IN-2
      codes.add(code);
      report(heldOnKeyboard(codes));
    },
    { capture: true },
  );
  addEventListener('keyup', ({ code }) => {
    codes.delete(code);
    report(heldOnKeyboard(codes));
  });
  labelCaps().catch(() => undefined); // a frame may not ask
  return release;
}
