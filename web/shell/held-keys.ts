import { isTyping } from './input';
import { isBrowsers, type KeyPress } from './keys';

/** Reports the keys that are down, whenever that may have changed. */
export function followHeldKeys(report: (held: KeyPress[]) => void): void {
  const held = new Map<string, KeyPress>();
  const tell = () => report([...held.values()]);
  const release = () => {
    held.clear();
    tell();
  };
  // It hears a key before the menus do, so that the press which leaves one is not also a press in the game.
  addEventListener(
    'keydown',
    (event) => {
      if (event.metaKey) release(); // macOS sends no keyup while Command is down
      if (event.repeat || isBrowsers(event) || isTyping(event.target)) return; // C-IN-2
      held.set(event.code, event);
      tell();
    },
    { capture: true },
  );
  addEventListener(
    'keyup',
    ({ code }) => {
      held.delete(code);
      tell();
    },
    { capture: true },
  );
  onLosingInput(release);
}

/** C-IN-3: what is let go while the page has no focus is never reported. */
export function onLosingInput(release: () => void): void {
  addEventListener('blur', release);
  document.addEventListener('visibilitychange', release);
}
