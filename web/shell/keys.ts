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

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing'>;

/**
 * The name that Game::key receives, or nothing for a key that is the browser's.
 * Letters are mnemonics, so a Latin layout goes by what is printed on the key, and any other by its place.
 */
export function keyName({ key, code, ctrlKey, altKey, metaKey, isComposing }: KeyPress): string | undefined {
  if (ctrlKey || altKey || metaKey || isComposing) return undefined;
  const named = NAMED_KEYS.get(key);
  if (named) return named;
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1]; // AZERTY's top row types digits only with Shift
  if (digit) return digit;
  if (/^[-+=]$/.test(key)) return key === '-' ? key : '+'; // most layouts type + only with Shift
  const isPunctuation = /^[!-~]$/.test(key); // where QWERTY has a letter, as on AZERTY and Dvorak
  return isPunctuation ? undefined : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}
