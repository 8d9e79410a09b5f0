// How the simulator loads a model: the shipped one, and spoiled copies of it.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { SIM, refusal, report, wordsOf } from './sim.js';

interface Manifest {
  sha256: string;
  parts: { file: string; bytes: number }[];
}

const shipped = JSON.parse(readFileSync('web/models/gamenet.json', 'utf8')) as Manifest;
const weights = Buffer.concat(shipped.parts.map(({ file }) => readFileSync(`web/models/${file}`)));

const BRIEF = wordsOf('candles exam --category game');
const refused = (manifest: string) => refusal('candles', 'hunt', '--runs', '1', '--model', manifest);

/** Writes a model in two parts, `a` and `b`, and gives its manifest's path. */
function model(sandbox: Sandbox, onnx: Buffer, changes: object = {}): string {
  const half = onnx.length >> 1;
  writeFileSync(sandbox.path('a'), onnx.subarray(0, half));
  writeFileSync(sandbox.path('b'), onnx.subarray(half));
  const parts = [
    { file: 'a', bytes: half },
    { file: 'b', bytes: onnx.length - half },
  ];
  const sha256 = createHash('sha256').update(onnx).digest('hex');
  const manifest = { ...shipped, bytes: onnx.length, sha256, parts, ...changes };
  return sandbox.write('mine.json', JSON.stringify(manifest));
}

/** One field of a protocol buffer. A number or a length must be under 128. */
function field(id: number, ...content: [number] | (string | Buffer)[]): Buffer {
  if (typeof content[0] === 'number') return Buffer.from([id << 3, content[0]]);
  const bytes = Buffer.concat((content as (string | Buffer)[]).map((piece) => Buffer.from(piece)));
  return Buffer.concat([Buffer.from([(id << 3) | 2, bytes.length]), bytes]);
}

/** An ONNX file whose answer is its input. Type 1 is float32, and 11 is float64. */
function echo(input = 'question', type = 1): Buffer {
  const tensor = (name: string) => [field(1, name), field(2, field(1, field(1, type)))];
  const node = field(1, field(1, input), field(2, 'answer'), field(4, 'Identity'));
  const graph = field(7, node, field(2, 'echo'), field(11, ...tensor(input)), field(12, ...tensor('answer')));
  return Buffer.concat([field(1, 8), graph, field(8, field(2, 18))]);
}

test('G-WEB-4: parts are joined in order, and the shipped model is found from any folder', () => {
  const sandbox = new Sandbox();
  const { stdout } = spawnSync(path.resolve(SIM), [...BRIEF, '--json'], {
    cwd: sandbox.root,
    encoding: 'utf8',
  });
  const whole = JSON.parse(stdout) as object;
  expect(whole).toMatchObject({ model_name: 'gamenet', model_sha256: shipped.sha256, raw: false });
  const parted = report(...BRIEF, '--model', model(sandbox, weights));
  expect({ ...parted, model_name: 'gamenet', seconds: 0 }).toEqual({ ...whole, seconds: 0 });
});

test('G-DEC-10: a raw hunt in the shipped model refuses nothing, on any number of threads', () => {
  const hunt = (threads: string) => ({
    ...report(...wordsOf('candles hunt --runs 2 --raw --threads'), threads),
    seconds: 0,
  });
  const alone = hunt('1');
  expect(hunt('2')).toEqual(alone);
  const refusals = { catch: 0, win: 0, relight: 0, kidInWall: 0, monsterInWall: 0 };
  expect(alone).toMatchObject({ raw: true, model: { refusals } });
});

test.each([
  [{ layout: '0123456789abcdef' }, "is a model for the layout 0123456789abcdef, but this build's is"],
  [{ format: 2, parts: 'unknown' }, 'has format 2, from a newer version'],
  [{ step_seconds: 0.05 }, "is a model for steps of 0.05 s, but this build's are 0.1 s"],
  [{ format: '1' }, '"format" must be'],
  [{ layout: 7 }, '"layout" must be'],
  [{ sha256: 'abc' }, '"sha256" must be'],
  [{ bytes: 1 }, '"bytes" must be the sum of its parts'],
  [{ parts: [] }, '"parts" must be'],
  [{ parts: [7] }, '"parts.file" must be'],
  [{ parts: [{ file: 'deeper/a', bytes: 1 }] }, '"parts.file" must be'],
  [{ parts: [{ file: 'a', bytes: 24 * 2 ** 20 + 1 }] }, '"parts.bytes" must be'],
])('G-WEB-3: a manifest with %j is refused', (changes, cause) => {
  expect(refused(model(new Sandbox(), echo(), changes))).toContain(cause);
});

test('G-WEB-3: a file that is missing, cut, too long or corrupt is named', () => {
  const sandbox = new Sandbox();
  const manifest = model(sandbox, echo());
  const part = readFileSync(sandbox.path('b'));
  const refusedWith = (bytes: Buffer) => {
    writeFileSync(sandbox.path('b'), bytes);
    return refused(manifest);
  };
  expect(refusedWith(part.subarray(1))).toContain(`${sandbox.path('b')} is cut short`);
  expect(refusedWith(Buffer.concat([part, part]))).toContain(`${sandbox.path('b')} is longer`);
  expect(refusedWith(Buffer.alloc(part.length))).toContain(`the weights of ${manifest} are corrupt`);
  rmSync(sandbox.path('b'));
  expect(refused(manifest)).toContain(`cannot read ${sandbox.path('b')}`);

  for (const text of [readFileSync(manifest, 'utf8').slice(0, -9), '[]', ''])
    expect(refused(sandbox.write('mine.json', text))).toContain(`${manifest} is not a model's manifest`);
  expect(refused(sandbox.path('a'))).toContain("is not a model's manifest");
  expect(refused(sandbox.path('none.json'))).toContain(`cannot read ${sandbox.path('none.json')}`);
});

test.each([
  [Buffer.from('no network at all'), 'is not a model that ONNX Runtime can load'],
  [echo('riddle'), 'must have one input, "question", and one output, "answer"'],
  [echo('question', 11), 'cannot play: it fails at stage 0'],
  [echo(), 'cannot play: its answer at stage 0 has the wrong width'],
])('a sound file that is no GameNet is refused: %#', (onnx, cause) => {
  expect(refused(model(new Sandbox(), onnx))).toContain(cause);
});
