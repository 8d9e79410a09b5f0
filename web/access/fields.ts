export const MOTIONS = ['device', 'reduced', 'full'] as const;
export const SPEEDS = [100, 75, 50] as const;
export const TEXT_SIZES = [100, 125, 150, 175, 200] as const;
export const BRIGHTNESS = { min: -3, max: 10, step: 1 } as const;
export const VOLUME = { min: 0, max: 100, step: 5 } as const;

/** What the player has chosen for all the games. docs/access.md says what each field does. */
export interface Settings {
  textPercent: number;
  brightness: number;
  motion: (typeof MOTIONS)[number];
  reducedFlashing: boolean;
  /** The player has had the offer of less flashing and shaking. */
  warned: boolean;
  volume: number;
  effectsVolume: number;
  ambienceVolume: number;
  musicVolume: number;
  mono: boolean;
  speedPercent: (typeof SPEEDS)[number];
  byEar: boolean;
  captions: boolean;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

type Check = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const flag: Check = (value) => typeof value === 'boolean';
const oneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const within = (range: Range) => (value: unknown) =>
  typeof value === 'number' && value >= range.min && value <= range.max;

const FIELDS: { [Name in keyof Settings]: [usual: Settings[Name], check: Check] } = {
  textPercent: [100, oneOf(TEXT_SIZES)],
  brightness: [0, within(BRIGHTNESS)],
  motion: ['device', oneOf(MOTIONS)],
  reducedFlashing: [false, flag],
  warned: [false, flag],
  volume: [100, within(VOLUME)],
  effectsVolume: [100, within(VOLUME)],
  ambienceVolume: [100, within(VOLUME)],
  musicVolume: [100, within(VOLUME)],
  mono: [false, flag],
  speedPercent: [100, oneOf(SPEEDS)],
  byEar: [false, flag],
  captions: [true, flag],
};

/** Each field that is missing or wrong is taken from `fallback`, or else has its usual value. */
export function settingsFrom(given: Record<string, unknown>, fallback?: Settings): Settings {
  const fields = Object.entries(FIELDS).map(([name, [usual, check]]) => [
    name,
    check(given[name]) ? given[name] : (fallback?.[name as keyof Settings] ?? usual),
  ]);
  return Object.fromEntries(fields) as Settings;
}

/** The power to which each colour is raised. Black and white stay, and ten steps up take the square root. */
export const gammaOf = (brightness: number) => 2 ** (-brightness / 10);

/** One channel of a pixel, from 0 to 255, as the last pass shows it. */
export const brightened = (value: number, brightness: number) =>
  Math.round(255 * (value / 255) ** gammaOf(brightness));
