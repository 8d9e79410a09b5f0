// The part of the controls that every visit downloads. The rest comes when a gamepad does.

import type { Session } from '../shell/session';
import { followLayout } from './hints';
import { connectedPads } from './pad/polling';
import type { Pad } from './pad/reading';
import type { Scheme } from './scheme';
import { controls } from './settings';

export interface Rig {
  scheme: () => Promise<Scheme>;
  /** Absent while a notice stands in for the game. */
  session?: Session;
  /** Hears each reading, with the seconds since the last. Answers whether it has used the sticks. */
  onPad?: (pad: Pad, seconds: number) => boolean;
}

export const rig: Rig = { scheme: () => Promise.resolve({ groups: [], pad: {}, padHelp: [] }) };

export function startControls(game: string, prefix: string, scheme: Rig['scheme']): void {
  rig.scheme = scheme;
  controls.open(game, prefix);
  followLayout();
  const follow = () => {
    import('./pad/follow').then(({ followGamepads }) => followGamepads(rig)).catch(console.warn);
  };
  addEventListener('gamepadconnected', follow);
  if (connectedPads().length > 0) follow();
}
