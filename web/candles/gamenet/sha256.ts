import { sha256 as inScript } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Bytes } from './protocol';

/** In hex. Browsers withhold their own from a page on plain http, such as `npm start -- --host` serves. */
export async function sha256(bytes: Bytes): Promise<string> {
  const { subtle } = crypto as Partial<Crypto>;
  return bytesToHex(subtle ? new Uint8Array(await subtle.digest('SHA-256', bytes)) : inScript(bytes));
}
