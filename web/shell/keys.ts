const NAMED_KEYS = new Map([
  [' ', 'space'],
  ['Enter', 'enter'],
  ['Escape', 'escape'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['[', '['],
  [']', ']'],
]);

/** Many layouts type these only with AltGr or Shift, so the key in QWERTY's place stands in. */
const SIGN_PLACES = new Map([
  ['BracketLeft', '['],
  ['BracketRight', ']'],
  ['Minus', '-'],
  ['Equal', '+'],
]);

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code'> &
  Partial<Pick<KeyboardEvent, 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing'>>;

export const isBrowsers = (press: KeyPress) =>
  [press.ctrlKey, press.altKey, press.metaKey, press.isComposing].includes(true);

/** Where a key is. The two Shifts count as one. */
export const placeOf = ({ code }: KeyPress) => code.replace(/^Shift.*/, 'Shift');

/**
 * A key's own name, which Game::key receives unless the player has bound the key otherwise.
 * Letters are mnemonics, so a Latin layout goes by what is printed on the key, and any other by its place.
 */
export function keyName(press: KeyPress): string | undefined {
  if (isBrowsers(press)) return undefined;
  const { key, code } = press;
  const named = NAMED_KEYS.get(key);
  if (named) return named;
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1]; // AZERTY's top row types digits only with Shift
  if (digit) return digit;
  if (/^[-+=]$/.test(key)) return key === '-' ? key : '+'; // most layouts type + only with Shift
  const isPunctuation = /^[!-~]$/.test(key); // where QWERTY has a letter, as on AZERTY and Dvorak
  return SIGN_PLACES.get(code) ?? (isPunctuation ? undefined : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase());
}
