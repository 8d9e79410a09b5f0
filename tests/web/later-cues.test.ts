import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../tools/setup/process.js';
import { readLaterCues } from '../../web/audio/later-cues';
import { Synth } from '../../web/audio/synth';

const RATE = 24_000;
const SWITCH_ON = [0, 0, 1, 1, 0, 0, 0];
const PLAY = 1;
const HOLD = 2;

/** A module of the site that `npm run build` last wrote. */
function built(name: string): WebAssembly.Module {
  const [file] = globSync(path.join('dist', 'assets', `firelight-${name}-*.wasm`), { cwd: projectRoot });
  if (!file) throw new Error('dist/ is missing. Run `npm run build` first.');
  return new WebAssembly.Module(readFileSync(path.join(projectRoot, file)));
}

function synthAsked(op: number, cue: number, before: (synth: Synth) => void = () => undefined): Synth {
  const synth = new Synth(new WebAssembly.Instance(built('synth')), RATE, 1);
  before(synth);
  synth.receive(new Float32Array([...SWITCH_ON, op, cue, 1, 1, 0, 0, 0]));
  return synth;
}

function secondOf(synth: Synth): Float32Array {
  const left = new Float32Array(RATE);
  synth.render(left, new Float32Array(RATE));
  return left;
}

const sounds = (samples: Float32Array) => samples.some((sample) => Math.abs(sample) > 1e-4);

test('a later cue is silent until the later cues have come', async () => {
  const cues = await readLaterCues(built('cues'));
  const table = new Uint32Array(cues.bytes.buffer, cues.table - cues.address);
  const cue = table.findIndex((address) => address !== 0);
  const heard = (before?: (synth: Synth) => void) =>
    [PLAY, HOLD].some((op) => sounds(secondOf(synthAsked(op, cue, before))));
  expect(heard()).toBe(false);
  expect(
    heard((synth) => {
      synth.learn(cues);
    }),
  ).toBe(true);
});

test('their coming changes no sample of a bed that is sounding', async () => {
  const FIRE_BED = 0;
  const [left, taught] = [synthAsked(HOLD, FIRE_BED), synthAsked(HOLD, FIRE_BED)];
  expect(secondOf(taught)).toEqual(secondOf(left));
  taught.learn(await readLaterCues(built('cues')));
  const after = secondOf(taught);
  expect(sounds(after)).toBe(true);
  expect(after).toEqual(secondOf(left));
});
