import { expect, test } from 'vitest';
import { keyName } from '../../web/shell/keys';

const PLAIN = { ctrlKey: false, altKey: false, metaKey: false, isComposing: false };

test.each([
  ['QWERTY', 's', 'KeyS', 's'],
  ['Caps Lock', 'S', 'KeyS', 's'],
  ['Dvorak, by its letter', 's', 'Semicolon', 's'],
  ['AZERTY, by its letter', 'm', 'Semicolon', 'm'],
  ['AZERTY, a comma in the place of M', ',', 'KeyM', undefined],
  ['AZERTY, the top row', 'é', 'Digit2', '2'],
  ['Russian, by its place', 'ы', 'KeyS', 's'],
  ['Greek, by its place', 'ε', 'KeyE', 'e'],
  ['the number pad', '3', 'Numpad3', '3'],
  ['the number pad without Num Lock', 'ArrowDown', 'Numpad2', 'down'],
  ['the space bar', ' ', 'Space', 'space'],
  ['plus', '+', 'NumpadAdd', '+'],
  ['plus without Shift', '=', 'Equal', '+'],
  ['minus', '-', 'Minus', '-'],
  ['AZERTY, a minus on the top row', '-', 'Digit6', '6'],
  ['Russian, a bracket by its place', 'х', 'BracketLeft', '['],
  ['AZERTY, a minus by its place', ')', 'Minus', '-'],
  ['a function key', 'F11', 'F11', undefined],
  ['Tab', 'Tab', 'Tab', undefined],
])('%s', (_layout, key, code, name) => {
  expect(keyName({ ...PLAIN, key, code })).toBe(name);
});

test.each(Object.keys(PLAIN))('a key with %s is left to the browser', (modifier) => {
  expect(keyName({ ...PLAIN, key: 's', code: 'KeyS', [modifier]: true })).toBeUndefined();
});
