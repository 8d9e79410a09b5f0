// What the page shows for an action: the player's own key, or a gamepad's button while one is in use.

import { isBrowsers } from '../shell/keys';
import { capFor } from './bindings';
import { Layout } from './layout';
import { controls } from './settings';

interface Layouts {
  keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> };
}

export const layout = new Layout();

/** While a gamepad is in use: its button for an action, or for the control with an id. */
export const padHints: { of?: (action?: string, id?: string) => string | undefined } = {};

const caps = new Map<string, string | undefined>();
controls.subscribe(() => caps.clear());

export function keyCap(action: string): string | undefined {
  if (!caps.has(action)) caps.set(action, capFor(action, controls.keys(), layout));
  return caps.get(action);
}

export function hintFor(action: string | undefined, id?: string): string | undefined {
  return padHints.of ? padHints.of(action, id) : action && keyCap(action);
}

/** Fills each `[key NAME]` of a sentence. */
export const withKeys = (words: string) =>
  words.replace(/\[key (\S+?)]/g, (_, action: string) => padHints.of?.(action) ?? keyCap(action) ?? '?');

/** Asks the browser for the layout where it tells, and learns from the keys that are pressed. */
export function followLayout(): void {
  const adopt = (signs: ReadonlyMap<string, string>) => {
    layout.adopt(signs);
    controls.changed();
  };
  (navigator as Layouts).keyboard?.getLayoutMap?.().then(adopt, () => undefined); // a frame may not ask
  addEventListener(
    'keydown',
    (press) => {
      const alone = !press.shiftKey && !isBrowsers(press) && !press.getModifierState('AltGraph');
      if (alone && layout.learn(press.code, press.key)) controls.changed();
    },
    { capture: true },
  );
}
