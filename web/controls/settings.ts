// What the player has chosen on the Controls page: one stored value for the three games.

import { GameStorage } from '../shell/storage';

/** An action goes by the key that it has at first. This holds only the actions that have another. */
export type Keys = Readonly<Record<string, string>>;

export interface ControlSettings {
  /** By the game's name. */
  keys: Readonly<Record<string, Keys>>;
  /** A press begins it and another ends it. */
  toggleBlow: boolean;
  toggleCreep: boolean;
  /** Of a gamepad's sticks, in percent. */
  sensitivity: number;
  deadZone: number;
}

const CONTROLS_VERSION = 1;
const STORED_AS = 'controls';
export const RANGES = { sensitivity: [50, 200], deadZone: [10, 50] } as const;

/** A name as `Game::key` receives it, or the place of a key that the browser can spare. */
export const BINDABLE =
  /^([-+[\]a-z\d]|space|enter|left|right|up|down|(Key|Digit|Numpad|Arrow|Bracket|Intl|Page)\w{1,12}|Shift|Space|Enter|Minus|Equal|Semicolon|Quote|Comma|Period|Slash|Back(quote|slash|space)|Insert|Delete|Home|End)$/;

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;

/** Half of a swap would leave an action with no key, so one bad entry drops them all. */
function keysIn(stored: unknown): Keys {
  const pairs = Object.entries(fieldsOf(stored));
  const sound = pairs.flat().every((key) => typeof key === 'string' && BINDABLE.test(key));
  return Object.fromEntries(sound ? pairs : []) as Keys;
}

/** Whatever is missing or out of range takes its default. */
export function parseControls(text: string | null): { settings: ControlSettings; newer: boolean } {
  let stored: Record<string, unknown> = {};
  try {
    stored = fieldsOf(JSON.parse(text ?? ''));
  } catch {
    // Nothing is stored, or nothing that can be read.
  }
  const newer = Number(stored.version) > CONTROLS_VERSION;
  if (newer) stored = {};
  const percent = (name: keyof typeof RANGES, usual: number) => {
    const [value, [least, most]] = [stored[name], RANGES[name]];
    return typeof value === 'number' && value >= least && value <= most ? value : usual;
  };
  const games = Object.entries(fieldsOf(stored.keys));
  const settings = {
    keys: Object.fromEntries(games.map(([game, keys]) => [game, keysIn(keys)])),
    toggleBlow: stored.toggleBlow === true,
    toggleCreep: stored.toggleCreep === true,
    sensitivity: percent('sensitivity', 100),
    deadZone: percent('deadZone', 20),
  };
  return { settings, newer };
}

const listeners = new Set<() => void>();
let storage: GameStorage | undefined;
let game = '';
let current = parseControls(null);

function load(): void {
  current = parseControls(storage?.read(STORED_AS).text ?? null);
  controls.changed();
}

export const controls = {
  /** `prefix` is that of the keys which the games share. */
  open(name: string, prefix: string): void {
    game = name;
    storage = new GameStorage(prefix);
    addEventListener('storage', ({ key }) => {
      if (key === prefix + STORED_AS) load();
    });
    load();
  },

  /** The text that storage refused, for an export. */
  unsaved: undefined as string | undefined,

  get: (): ControlSettings => current.settings,

  /** Answers whether the change was stored. If not, it holds for this visit. */
  set(patch: Partial<ControlSettings>): boolean {
    current.settings = { ...current.settings, ...patch };
    controls.changed();
    const text = JSON.stringify({ version: CONTROLS_VERSION, ...current.settings });
    const stored = !current.newer && storage?.write(STORED_AS, text) === 0;
    controls.unsaved = stored || current.newer ? undefined : text;
    return stored;
  },

  /** Of the open game. */
  keys: (): Keys => current.settings.keys[game] ?? {},
  setKeys: (keys: Keys): boolean => controls.set({ keys: { ...current.settings.keys, [game]: keys } }),

  /** The listener hears of whatever may change a hint: these settings, the layout, the device in use. */
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },

  changed(): void {
    for (const listener of listeners) listener();
  },
};
