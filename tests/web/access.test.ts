import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { brightened, BRIGHTNESS, settingsFrom } from '../../web/access/fields';
import { AccessSettings } from '../../web/access/settings';
import { GameStorage } from '../../web/shell/storage';

const USUAL = settingsFrom({});

/** A browser's storage, and a way to open one more tab on it. */
function browser(text?: string) {
  const kept = new Map(text === undefined ? [] : [['site:access', text]]);
  const disk = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => void kept.set(key, value),
    removeItem: (key: string) => void kept.delete(key),
  };
  return { kept, disk, tab: () => new AccessSettings(new GameStorage('site:', () => disk)) };
}

test('the stored sample opens whole', () => {
  const text = readFileSync('tests/data/site/access-1.json', 'utf8');
  expect({ version: 1, ...browser(text).tab().get() }).toMatchObject(JSON.parse(text) as object);
});

test('a wrong field falls back by itself, and a wrong text as a whole', () => {
  const text = '{"version":1,"volume":101,"mono":"yes","speedPercent":60,"motion":null,"textPercent":150}';
  expect(browser(text).tab().get()).toEqual({ ...USUAL, textPercent: 150 });
  for (const broken of ['', '{"volume":', 'null', '[1]', '7', '['.repeat(100_000)])
    expect(browser(broken).tab().get()).toEqual(USUAL);
});

test('a wrong change is refused, and the setting keeps its value', () => {
  const access = browser().tab();
  access.set({ volume: 40 });
  access.set({ volume: NaN, mono: true });
  expect(access.get()).toMatchObject({ volume: 40, mono: true });
});

test("two tabs keep each other's changes, and the fields that neither knows", () => {
  const { kept, tab } = browser('{"version":1,"later":[1]}');
  const [one, other] = [tab(), tab()];
  const heard = vi.fn();
  one.subscribe(heard);
  one.set({ mono: true });
  other.set({ volume: 5 });
  one.refresh();
  one.refresh();
  expect(heard).toHaveBeenCalledTimes(3);
  expect(one.get()).toEqual({ ...USUAL, mono: true, volume: 5 });
  expect(JSON.parse(kept.get('site:access') ?? '')).toEqual({
    version: 1,
    later: [1],
    mono: true,
    volume: 5,
  });
});

test("a newer version's value is followed as far as it makes sense, and never written over", () => {
  const newer = '{"version":2,"reducedFlashing":true,"volume":{"all":3}}';
  const { kept, tab } = browser(newer);
  const access = tab();
  access.set({ mono: true });
  expect(access.get()).toEqual({ ...USUAL, reducedFlashing: true, mono: true });
  expect([access.trouble, kept.get('site:access')]).toEqual(['newer', newer]);
});

test('with storage blocked a change holds for the visit, and is stored with the next that can be', () => {
  const { disk, tab } = browser();
  const refusals = (['getItem', 'setItem'] as const).map((call) =>
    vi.spyOn(disk, call).mockImplementation(() => {
      throw new DOMException('', 'SecurityError');
    }),
  );
  const access = tab();
  access.set({ captions: false, brightness: 3 });
  access.refresh();
  expect([access.trouble, access.get()]).toEqual(['storage', { ...USUAL, captions: false, brightness: 3 }]);

  for (const refusal of refusals) refusal.mockRestore();
  access.set({ mono: true });
  expect([access.trouble, tab().get()]).toEqual([undefined, access.get()]);
});

test("captions are the switch that the games' own menus share", () => {
  const { kept, tab } = browser();
  tab().set({ captions: false });
  expect([...kept]).toEqual([['site:captions', 'off']]);
  expect(tab().get().captions).toBe(false);
});

test('brightness lifts shadows far more than lights, and leaves black and white alone', () => {
  expect([0, 16, 128, 255].map((value) => brightened(value, BRIGHTNESS.max))).toEqual([0, 64, 181, 255]);
  expect([0, 16, 128, 255].map((value) => brightened(value, 0))).toEqual([0, 16, 128, 255]);
});
