/** The messages that the page itself sends to the synthesiser: the player's levels, and the sound check. */
import type { Settings } from '../access/fields';

/** engine::synth::Op. */
const FADE_OP = 9;
const CHIME_OP = 10;

/** In the order of engine::synth::Fader, whose last is the width of the stereo. */
export const FADERS = ['effectsVolume', 'ambienceVolume', 'musicVolume', 'volume'] as const;
export type Fader = (typeof FADERS)[number];

const message = (op: number, target: number, gain: number, pan = 0) => [op, target, gain, 1, pan, 0, 0];

/** A volume is squared, so that its steps sound about even: 50% is 12 dB down. */
export function fadersFor(settings: Settings): Float32Array {
  const gains = [...FADERS.map((name) => (settings[name] / 100) ** 2), Number(!settings.mono)];
  return new Float32Array(gains.flatMap((gain, fader) => message(FADE_OP, fader, gain)));
}

export const chime = (fader: Fader, pan: number) =>
  new Float32Array(message(CHIME_OP, FADERS.indexOf(fader), 1, pan));
