// Every screen, visitor, threat, death and ending, each as the steps that stage it.

import { DAYS } from './scenes/days.ts';
import { DEATH_SCENES } from './scenes/deaths.ts';
import { ENDINGS } from './scenes/endings.ts';
import { FIRST_NIGHT } from './scenes/first-night.ts';
import { LATER_NIGHTS } from './scenes/later-nights.ts';
import { MENUS } from './scenes/menus.ts';
import { REPLAYS } from './scenes/replays.ts';
import type { Scene } from './scenes/steps.ts';

export type { Scene };

export const SCENES: Record<string, Scene> = {
  ...FIRST_NIGHT,
  ...LATER_NIGHTS,
  ...DAYS,
  ...DEATH_SCENES,
  ...ENDINGS,
  ...MENUS,
  ...REPLAYS,
};
