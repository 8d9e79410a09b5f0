// The app's icons: a game's emblem in the dithered light that it throws.

import { encode } from 'fast-png';
import type { Emblem } from './emblem.ts';

export interface Icon {
  file: string;
  emblem: Emblem;
  size: number;
  /** The side of one of the emblem's pixels. */
  cell: number;
  /** The corners are cut, for a system that shows the icon as it is. */
  cut?: boolean;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** In the emblem's pixels. */
const GLOW_RADIUS = 13;
const CORNER = 3;

function glowAt({ glow }: Emblem, column: number, row: number): string | undefined {
  const light = Math.max(0, 1 - Math.hypot(column - 7.5, row - 8) / GLOW_RADIUS) * (glow.length - 0.5);
  const threshold = ((BAYER[(row & 3) * 4 + (column & 3)] ?? 0) + 0.5) / BAYER.length;
  // Only the middle of each step is dithered, which leaves bands of plain colour.
  return glow[Math.min(glow.length - 1, Math.floor(light + 0.25 + threshold / 2))];
}

export function drawIcon({ emblem, size, cell, cut }: Icon): Uint8Array {
  const [rows] = emblem.frames;
  const margin = (size - rows.length * cell) / 2;
  const first = -Math.ceil(margin / cell);
  const last = rows.length - 1 - first;
  const fromEdge = (at: number) => Math.min(at - first, last - at) + 1;
  const startOf = (at: number) => Math.min(Math.max(margin + at * cell, 0), size);
  const pixels = new Uint32Array(size * size);
  for (let row = first; row <= last; row += 1) {
    for (let column = first; column <= last; column += 1) {
      if (cut && fromEdge(row) * fromEdge(column) < CORNER) continue;
      const colour = emblem.palette[rows[row]?.[column] ?? ''] ?? glowAt(emblem, column, row) ?? '#000000';
      const rgba = Buffer.from(`${colour.slice(1)}ff`, 'hex').readUint32LE();
      for (let y = startOf(row); y < startOf(row + 1); y += 1)
        pixels.fill(rgba, y * size + startOf(column), y * size + startOf(column + 1));
    }
  }
  return encode({ width: size, height: size, data: new Uint8Array(pixels.buffer) }, { zlib: { level: 6 } });
}
