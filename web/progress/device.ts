// What this browser remembers of itself. It never travels.

import { GameStorage } from '../shell/storage';
import { own } from './start';

const DEVICE_FORMAT = 1;
const KEY = 'device';
const ID_BYTES = 8;

export interface DeviceNote {
  format: number;
  /** Under which the ledger counts what is played here. */
  id: string;
  /** When the player last exported, or put that off, in Unix milliseconds. */
  advised_at: number;
}

export function parseDeviceNote(text: string | null): DeviceNote | undefined {
  try {
    const note = JSON.parse(text ?? '') as DeviceNote;
    return typeof note.id === 'string' && /^[\da-f]{16}$/.test(note.id) ? note : undefined;
  } catch {
    return undefined;
  }
}

const hex = (byte: number) => byte.toString(16).padStart(2, '0');
const site = () => new GameStorage(own.prefixOf('site'));

/** It serves for the visit until storage takes one. */
let unstored: DeviceNote = {
  format: DEVICE_FORMAT,
  id: Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), hex).join(''),
  advised_at: 0,
};

export const deviceNote = () => parseDeviceNote(site().read(KEY).text) ?? unstored;

/** To be called before the id goes into a letter or a ledger. */
export function keepDeviceNote(patch: Partial<DeviceNote> = {}): void {
  unstored = { ...deviceNote(), ...patch };
  site().write(KEY, JSON.stringify(unstored));
}
