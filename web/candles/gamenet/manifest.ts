// G-WEB-3: the file that names a model's parts. docs/candles/delivery.md has the format.

import { Trouble } from './trouble';

const FORMAT = 1;
const STEP_SECONDS = 0.1;
/** G-WEB-4: some static hosts refuse a file of 25 MiB. */
export const MOST_PART_BYTES = 24 * 2 ** 20;
const MOST_MODEL_BYTES = 256 * 2 ** 20;

export interface Manifest {
  layout: string;
  weights: number;
  bytes: number;
  sha256: string;
  parts: { file: string; bytes: number }[];
}

/** A name that can only be a file in the models' own folder: no address, path or query. */
export function isPlainName(name: unknown): name is string {
  return typeof name === 'string' && /^[a-z0-9][\w.-]{0,99}$/i.test(name);
}

const isHex = (value: unknown, digits: number): value is string =>
  typeof value === 'string' && value.length === digits && /^[0-9a-f]+$/.test(value);

const isCount = (value: unknown, most: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value > 0 && value <= most;

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;

export function readManifest(name: string, text: string): Manifest {
  const damaged = (why: string) => new Trouble(`The manifest of the model "${name}" is damaged: ${why}.`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw damaged(text.trimStart().startsWith('<') ? 'the server sent a web page instead' : 'it is not JSON');
  }
  const { format, layout, step_seconds: step, weights, bytes, sha256, parts: listed } = fieldsOf(parsed);
  if (typeof format !== 'number') throw damaged('it names no format');
  if (format !== FORMAT)
    throw new Trouble(`The model "${name}" is of format ${format}, and this version reads format ${FORMAT}.`);
  if (!isHex(layout, 16)) throw damaged('"layout" is not 16 hex digits');
  if (!isHex(sha256, 64)) throw damaged('"sha256" is not 64 hex digits');
  if (step !== STEP_SECONDS) throw damaged(`"step_seconds" is not ${STEP_SECONDS}`);
  if (!isCount(weights, 2 ** 31 - 1)) throw damaged('"weights" is not a count');
  if (!isCount(bytes, MOST_MODEL_BYTES)) throw damaged('"bytes" is not a size of at most 256 MiB');
  if (!Array.isArray(listed)) throw damaged('it lists no parts');

  const parts = listed.map(fieldsOf).map(({ file, bytes: size }, index) => {
    if (!isPlainName(file)) throw damaged(`the file of part ${index + 1} is not a plain name`);
    if (!isCount(size, MOST_PART_BYTES)) throw damaged(`part ${index + 1} has no size of at most 24 MiB`);
    return { file, bytes: size };
  });
  const sum = parts.reduce((total, part) => total + part.bytes, 0);
  if (sum !== bytes) throw damaged(`its parts come to ${sum} bytes, not ${bytes}`);
  return { layout, weights, bytes, sha256, parts };
}
