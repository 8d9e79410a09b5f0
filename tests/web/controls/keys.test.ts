import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scheme as afterglass } from '../../../web/afterglass/controls';
import { scheme as candles } from '../../../web/candles/controls';
import { actionOn, capFor, isHeld, isPlace, pressOf } from '../../../web/controls/bindings';
import { Layout } from '../../../web/controls/layout';
import { rebind } from '../../../web/controls/rebinding';
import type { Action, Scheme } from '../../../web/controls/scheme';
import { parseControls, type Keys } from '../../../web/controls/settings';
import { scheme as firelight } from '../../../web/firelight/controls';
import type { KeyPress } from '../../../web/shell/keys';

const SCHEMES = Object.entries({ firelight, candles, afterglass });
/** One key that tells each layout from the others. */
const TELLS = { qwerty: ['KeyQ', 'q'], azerty: ['KeyQ', 'a'], dvorak: ['KeyS', 'o'], russian: ['KeyS', 'ы'] };
type LayoutName = keyof typeof TELLS;

function layoutOf(name: LayoutName): Layout {
  const layout = new Layout();
  const [place = '', key = ''] = TELLS[name];
  layout.learn(place, key);
  return layout;
}

const actionsOf = ({ groups }: Scheme) => groups.flatMap(({ actions }) => actions);

function bind(scheme: Scheme, action: string, press: KeyPress, keys: Keys = {}, layout = layoutOf('qwerty')) {
  const actions = actionsOf(scheme);
  return rebind(actions.find(({ key }) => key === action) as Action, press, { actions, keys, layout });
}

test.each([
  ['qwerty', 'WASD', 'SM[-+'],
  ['azerty', 'ZQSD', 'SM^)+'],
  ['dvorak', ',AOE', 'SM[-+'],
  ['russian', 'ЦФЫВ', 'ЫЬХ-+'],
] as const)('on %s, places and letters show as they are printed', (name, moves, letters) => {
  const caps = (...actions: string[]) => actions.map((action) => capFor(action, {}, layoutOf(name))).join('');
  expect(caps('KeyW', 'KeyA', 'KeyS', 'KeyD')).toBe(moves);
  expect(caps('s', 'm', '[', '-', '+')).toBe(letters);
  expect(caps('1', 'space', 'escape', 'left', 'Shift')).toBe('1SpaceEscLeftShift');
});

test('a layout follows a switch, and keeps what is odd about an uncommon one', () => {
  const layout = layoutOf('russian');
  expect(layout.learn('KeyD', 'в')).toBe(false);
  expect(layout.learn('KeyW', 'w')).toBe(true);
  expect(capFor('s', {}, layout)).toBe('S');
  layout.learn('KeyS', 'r'); // Colemak
  layout.learn('KeyD', 's');
  expect(pressOf('s', layout)?.code).toBe('KeyD');
  expect(capFor('KeyS', {}, layout)).toBe('R');
});

test('a key that is taken is swapped, and swapping back leaves nothing stored', () => {
  const e = { key: 'e', code: 'KeyE' };
  const swapped = bind(firelight, 's', e);
  expect(swapped).toMatchObject({ keys: { s: 'e', e: 's' }, swapped: { key: 'e' } });
  expect(bind(firelight, 'e', e, swapped?.keys)?.keys).toEqual({});
});

test('a key that an action has left does nothing, and a hint never shows a key that was taken', () => {
  expect(actionOn({ key: 's', code: 'KeyS' }, { s: 'q' })).toBeUndefined();
  expect(capFor('enter', { s: 'enter' }, layoutOf('qwerty'))).toBeUndefined();
});

test.each([
  { key: 'Control', code: 'ControlLeft', ctrlKey: true },
  { key: 'Alt', code: 'AltLeft', altKey: true },
  { key: 'AltGraph', code: 'AltRight' },
  { key: 'Meta', code: 'MetaLeft' },
  { key: 'q', code: 'KeyQ', ctrlKey: true },
  { key: 'Tab', code: 'Tab' },
  { key: 'Escape', code: 'Escape' },
  { key: 'F11', code: 'F11' },
  { key: 'CapsLock', code: 'CapsLock' },
])('nothing binds to $key ($code)', (press) => {
  expect([bind(firelight, 's', press), bind(candles, 'KeyW', press)]).toEqual([undefined, undefined]);
});

test.each(SCHEMES)(
  'after any rebinding, each action of %s has a key that works it alone',
  (_game, scheme) => {
    const actions = actionsOf(scheme);
    let seed = 1;
    const pick = <T>(from: T[]) => from[(seed = (seed * 48271) % 2147483647) % from.length] as T;
    for (const name of Object.keys(TELLS) as LayoutName[]) {
      const layout = layoutOf(name);
      const places = [...layout.printed.keys(), 'Space', 'Enter', 'Shift', 'ArrowUp', 'ArrowLeft', '1', '4'];
      let keys: Keys = {};
      for (let step = 0; step < 25; step += 1) {
        keys =
          rebind(pick(actions), pressOf(pick(places), layout) as KeyPress, { actions, keys, layout })?.keys ??
          {};
        const faults = actions.filter((action) => {
          const press = pressOf(keys[action.key] ?? action.key, layout);
          if (!press || capFor(action.key, keys, layout) === undefined) return true;
          const heard = actionOn(press, keys);
          const worked = actions.filter(({ key }) =>
            isPlace(key) ? isHeld(key, [press], keys) : heard === key,
          );
          const live = worked.filter(({ only }) => !only || !action.only || only === action.only);
          return live.length !== 1 || live[0] !== action;
        });
        expect(faults, `${name} ${JSON.stringify(keys)}`).toEqual([]);
        expect(actionOn({ key: 'Escape', code: 'Escape' }, keys)).toBe('escape');
      }
      expect(parseControls(JSON.stringify({ keys: { game: keys } })).settings.keys).toEqual({ game: keys });
    }
  },
);

test.each(SCHEMES)('the Controls page of %s lists each key that its screens name', (game, scheme) => {
  const sources = globSync(`src/${game}/screens/**/*.[ch]pp`).filter((file) => !file.endsWith('lab.cpp'));
  const named = sources.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/(?:\.key|shortcut)\("([^"]+)"|\[key ([^\s{]+?)]/g),
  ]);
  const developers = game === 'candles' ? ['p'] : [];
  const known = ['escape', 'enter', 'NAME', ...developers, ...actionsOf(scheme).map(({ key }) => key)];
  expect(named.length).toBeGreaterThan(5);
  expect(named.map(([, key, blank]) => key ?? blank).filter((key) => !known.includes(key ?? ''))).toEqual([]);
});

test('the stored sample opens whole', () => {
  const text = readFileSync('tests/data/site/controls-1.json', 'utf8');
  expect({ version: 1, ...parseControls(text).settings }).toEqual(JSON.parse(text));
});

test.each([
  '',
  '{"keys":',
  'null',
  '[7]',
  '{"sensitivity":1e9,"deadZone":"20","toggleBlow":1}',
  '{"version":2,"toggleBlow":true}',
])('the stored text %j leaves the defaults', (text) => {
  expect(parseControls(text)).toEqual({ ...parseControls(null), newer: text.includes('"version":2') });
});

test.each(['{"s":"Tab"}', '{"s":"escape"}', '{"escape":"q"}', '{"s":"e","e":7}', '{"s":"ControlLeft"}'])(
  'the stored keys %s are dropped',
  (keys) => {
    expect(parseControls(`{"keys":{"firelight":${keys}}}`).settings.keys).toEqual({ firelight: {} });
  },
);
