import { createHash } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { sha256 } from '../../../web/candles/gamenet/sha256';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['with', crypto],
  ['without', {}],
])("G-WEB-3: hashes are right %s the browser's own, at every length round a block's", async (_, given) => {
  vi.stubGlobal('crypto', given);
  const noise = new Uint8Array(createHash('shake256', { outputLength: 100_003 }).digest());
  for (const length of [...Array(131).keys(), 100_000]) {
    const bytes = noise.subarray(3, 3 + length);
    expect(await sha256(bytes)).toBe(createHash('sha256').update(bytes).digest('hex'));
  }
});
