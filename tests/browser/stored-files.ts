// Stored files for tests and benchmarks: the samples, edited copies that still open, and what mail makes of them.

import { readFileSync } from 'node:fs';
import path from 'node:path';

export type Content = Record<string, unknown>;

export function sample(name: string): string {
  return readFileSync(path.join(import.meta.dirname, '../data', name), 'utf8').trimEnd();
}

/** JSON.stringify spells values as RFC 8785 does, so only the keys need sorting. */
function canonical(content: Content): string {
  return JSON.stringify(content, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function checksumOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

/** A file with new values at paths such as "verdict.ticks", and a checksum to match. */
export function edited(text: string, changes: Content): string {
  const content = JSON.parse(text) as Content;
  delete content.checksum;
  for (const [place, value] of Object.entries(changes)) {
    const keys = place.split('.');
    const last = keys.pop() ?? place;
    keys.reduce((outer, key) => outer[key] as Content, content)[last] = value;
  }
  return JSON.stringify({ checksum: checksumOf(canonical(content)), ...content });
}

/** Wrapped at column 72, quoted, with curled quotes, no-break spaces and CRLF. */
export function mailed(text: string): string {
  return (text.match(/.{1,72}/gu) ?? [])
    .map((line) => `>\u00a0${line.trimEnd()}\r\n`)
    .join('')
    .replaceAll('"', '\u201d');
}

export function inUtf16(text: string): Buffer {
  return Buffer.from(`\ufeff${text}`, 'utf16le');
}
