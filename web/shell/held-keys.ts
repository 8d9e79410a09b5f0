import { isTyping } from './input';

/** Reports the keys that are down, by their place, whenever that may have changed. */
export function followHeldKeys(report: (codes: ReadonlySet<string>) => void): void {
  const codes = new Set<string>();
  const release = () => {
    codes.clear();
    report(codes);
  };
  // It hears a key before the menus do, so that the press which leaves one is not also a press in the game.
  addEventListener(
    'keydown',
    ({ code, repeat, target, ctrlKey, altKey, metaKey }) => {
      if (metaKey) release(); // macOS sends no keyup while Command is down
      if (repeat || ctrlKey || altKey || metaKey || isTyping(target)) return; // C-IN-2
      codes.add(code);
      report(codes);
    },
    { capture: true },
  );
  addEventListener('keyup', ({ code }) => {
    codes.delete(code);
    report(codes);
  });
  onLosingInput(release);
}

/** C-IN-3: what is let go while the page has no focus is never reported. */
export function onLosingInput(release: () => void): void {
  addEventListener('blur', release);
  document.addEventListener('visibilitychange', release);
}
