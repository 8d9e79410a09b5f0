import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { NOTICES_FILE } from '../scripts/notices.ts';
import type { Figure } from './figures.ts';

const BUDGET_KB = 450;

/** Counts every file of the site but the licences, so no first load can be larger. */
export function measureDownload(site: string): Figure[] {
  const files = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== NOTICES_FILE)
    .map((entry) => ({
      name: `  ${entry.name}`,
      value: brotliCompressSync(readFileSync(path.join(entry.parentPath, entry.name))).length / 1000,
      unit: 'kB',
      decimals: 1,
    }))
    .sort((a, b) => b.value - a.value);
  const total = files.reduce((sum, file) => sum + file.value, 0);
  return [
    { name: 'First load, after brotli', value: total, unit: 'kB', decimals: 1, atMost: BUDGET_KB },
    ...files,
  ];
}
