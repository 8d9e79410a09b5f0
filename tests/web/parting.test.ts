import { afterEach, expect, test, vi } from 'vitest';

const entry = { state: null as unknown, address: '?house=mill' };

/** Loads the page again, in the same entry of the tab's history. */
function load() {
  vi.resetModules();
  vi.stubGlobal('history', {
    get state() {
      return structuredClone(entry.state);
    },
    replaceState: (state: unknown, _: string, address = entry.address) =>
      Object.assign(entry, { state, address }),
  });
  return import('../../web/shell/parting');
}

afterEach(() => {
  entry.state = null;
  vi.unstubAllGlobals();
});

test('all that one load leaves reaches the next, even past a change of address, and no further', async () => {
  const first = await load();
  first.leaveWord({ spoilt: 'game.wasm', crashed: true });
  first.leaveWord({ crashed: false, withoutSaves: true });
  first.showAddress('?test');
  expect(first.parting).toEqual({});

  expect((await load()).parting).toEqual({ spoilt: 'game.wasm', crashed: false, withoutSaves: true });
  expect(entry.address).toBe('?test');
  expect((await load()).parting).toEqual({});
});

test.each([7, true, undefined])('a state of %s, left by something else, says nothing', async (state) => {
  entry.state = state;
  expect({ ...(await load()).parting }).toEqual({});
});
