// The switches of `Host::shared_switch`. Three of them are access settings by another name.

import type { GameStorage } from '../shell/storage';
import { access } from './settings';

/** Undefined leaves the game with its own position of the switch. */
export function readSwitch(shared: GameStorage, name: string): boolean | undefined {
  const { motion, reducedFlashing, captions } = access.get();
  if (name === 'shaking') return motion === 'device' ? undefined : motion === 'full';
  if (name === 'flashes') return reducedFlashing ? false : undefined;
  const { text } = shared.read(name);
  if (name === 'captions' && (text !== null || access.trouble)) return captions;
  return text === 'on' || text === 'off' ? text === 'on' : undefined;
}

export function writeSwitch(shared: GameStorage, name: string, on: boolean | undefined): void {
  if (name === 'shaking') access.set({ motion: on === undefined ? 'device' : on ? 'full' : 'reduced' });
  else if (name === 'flashes') access.set({ reducedFlashing: on === false });
  else if (name === 'captions') access.set({ captions: on !== false });
  else if (on === undefined) shared.remove(name);
  else shared.write(name, on ? 'on' : 'off');
}
