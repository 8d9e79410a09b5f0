// How a game is worked. Each game has one, fetched with the Controls page or with the gamepad's code.

import type { PadButton } from './pad/reading';

export interface Action {
  /** The key that it has at first, by which it is also known. A place means that it is held. */
  key: string;
  name: string;
  /** Two actions may share a key if one is only for play and the other only for replays. */
  only?: 'play' | 'replay';
}

export interface Scheme {
  groups: { title: string; actions: Action[] }[];
  /**
   * What each button presses: the first of these that is on the screen, each an action's key or an `#id`.
   * A, B and the d-pad work the focus, and so do LB and RB when they find nothing.
   */
  pad: Partial<Record<PadButton, string[]>>;
  /** While this is on the screen the game reads the gamepad itself, all but Start. */
  steered?: string;
  /** For the Controls page: the buttons, and what they do in play. */
  padHelp: [buttons: string, deed: string][];
  toggles?: { setting: 'toggleBlow' | 'toggleCreep'; name: string }[];
}
