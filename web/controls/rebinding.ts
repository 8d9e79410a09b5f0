// Gives an action another key. Nothing here touches the page.

import { isBrowsers, keyName, placeOf, type KeyPress } from '../shell/keys';
import { isKey, isPlace, pressOf } from './bindings';
import type { Layout } from './layout';
import type { Action } from './scheme';
import { BINDABLE, type Keys } from './settings';

export interface Rebound {
  keys: Keys;
  /** The action that had the key, and now has the other's. */
  swapped?: Action;
}

/** A held action goes by the key's place. Any other follows the printed letter, where there is one. */
function keyFor({ key }: Action, press: KeyPress): string | undefined {
  const chosen = (isPlace(key) ? undefined : keyName(press)) ?? placeOf(press);
  return !isBrowsers(press) && BINDABLE.test(chosen) && press.key !== 'Escape' ? chosen : undefined;
}

/** Answers nothing for a key that is the browser's. */
export function rebind(
  action: Action,
  press: KeyPress,
  { actions, keys, layout }: { actions: readonly Action[]; keys: Keys; layout: Layout },
): Rebound | undefined {
  const chosen = keyFor(action, press);
  if (chosen === undefined) return undefined;
  const keyOf = ({ key }: Action) => keys[key] ?? key;
  const freed = pressOf(keyOf(action), layout);
  const others = actions.filter((other) => other !== action);
  const on = (key: KeyPress | undefined) => others.filter((other) => key && isKey(key, keyOf(other)));
  const swapped = on(press).find(({ only }) => !only || !action.only || only === action.only);

  const next = new Map(Object.entries(keys)).set(action.key, chosen);
  // Two keys change all of their actions, so that those which shared one still do.
  if (swapped) {
    for (const other of on(freed)) next.set(other.key, keyFor(other, press) ?? chosen);
    for (const other of on(press)) next.set(other.key, (freed && keyFor(other, freed)) ?? keyOf(action));
  }
  return { keys: Object.fromEntries([...next].filter(([first, now]) => first !== now)), swapped };
}
