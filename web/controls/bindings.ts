// Between the player's keys and a game's actions. A key is written in one of two ways: as a name from
// `keyName` ("s"), which follows the printed letter, or as a place ("KeyW"), which does not.

import { isBrowsers, keyName, placeOf, type KeyPress } from '../shell/keys';
import type { Layout } from './layout';
import type { Keys } from './settings';

export const isPlace = (key: string) => /^[A-Z]/.test(key);

export const isKey = (press: KeyPress, key: string) =>
  key === (isPlace(key) ? placeOf(press) : keyName(press));

export const isHeld = (action: string, down: readonly KeyPress[], keys: Keys) =>
  down.some((press) => isKey(press, keys[action] ?? action));

/** The name that the game is to hear. An action known by a place is held, and is not heard this way. */
export function actionOn(press: KeyPress, keys: Keys): string | undefined {
  if (isBrowsers(press)) return undefined;
  const moved = Object.entries(keys).find(([action, key]) => !isPlace(action) && isKey(press, key));
  const name = keyName(press);
  return moved?.[0] ?? (name === undefined || name in keys ? undefined : name);
}

/** A press of a key on this keyboard, or nothing if it has no such key. */
export function pressOf(key: string, { printed }: Layout): KeyPress | undefined {
  const word = key.charAt(0).toUpperCase() + key.slice(1);
  if (/^(left|right|up|down)$/.test(key)) return { code: `Arrow${word}`, key: `Arrow${word}` };
  if (/^\d$/.test(key)) return { code: `Digit${key}`, key };
  if (key.length > 1) return { code: word, key: printed.get(word) ?? (word === 'Space' ? ' ' : word) };
  const fitting = [...printed]
    .map(([code, sign]) => ({ code, key: sign }))
    .filter((each) => isKey(each, key));
  return fitting.find((each) => each.key === key) ?? fitting[0];
}

/** What is printed on a key. */
export function capOf(key: string, layout: Layout): string | undefined {
  const sign = pressOf(key, layout)?.key.replace(/^Arrow|^Digit|ape$/, '');
  if (sign === ' ') return 'Space';
  if (key === '+' && sign === '=') return key;
  // Most letters have a capital, but that of ß is two.
  return sign?.toUpperCase().length === 1 ? sign.toUpperCase() : sign;
}

/** What is printed on the key that works an action, or nothing if another action has taken that key. */
export function capFor(action: string, keys: Keys, layout: Layout): string | undefined {
  const key = keys[action] ?? action;
  const press = pressOf(key, layout);
  return isPlace(action) || (press && actionOn(press, keys) === action) ? capOf(key, layout) : undefined;
}
