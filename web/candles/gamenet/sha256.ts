import type { Bytes } from './protocol';

const BLOCK = 64;

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number += 1) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}

/** FIPS 180-4's constants: the first 32 bits of the fractions of the primes' roots. */
const fractionsOf = (count: number, root: (prime: number) => number) =>
  Int32Array.from(firstPrimes(count), (prime) => (root(prime) % 1) * 2 ** 32);
const OPENING = fractionsOf(8, Math.sqrt);
const ROUNDS = fractionsOf(64, Math.cbrt);

const turned = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

function digestBlocks(hash: Int32Array, bytes: Bytes): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const words = new Int32Array(ROUNDS.length);
  const word = (index: number) => words[index] ?? 0;
  for (let block = 0; block < bytes.length; block += BLOCK) {
    for (let index = 0; index < 16; index += 1) words[index] = view.getInt32(block + 4 * index);
    for (let index = 16; index < words.length; index += 1) {
      const early = word(index - 15);
      const late = word(index - 2);
      const mixed =
        (turned(early, 7) ^ turned(early, 18) ^ (early >>> 3)) +
        (turned(late, 17) ^ turned(late, 19) ^ (late >>> 10));
      words[index] = word(index - 16) + word(index - 7) + mixed;
    }
    let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
    for (let index = 0; index < words.length; index += 1) {
      const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = (h + choice + (ROUNDS[index] ?? 0) + word(index)) | 0;
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + majority) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((value, index) => (hash[index] = (hash[index] ?? 0) + value));
  }
}

const hexOf = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

function ownSha256(bytes: Bytes): string {
  const LENGTH_BYTES = 8;
  const rest = bytes.length % BLOCK;
  const tail = new Uint8Array(rest < BLOCK - LENGTH_BYTES ? BLOCK : 2 * BLOCK);
  tail.set(bytes.subarray(bytes.length - rest));
  tail[rest] = 0x80;
  new DataView(tail.buffer).setBigUint64(tail.length - LENGTH_BYTES, BigInt(bytes.length) * 8n);

  const hash = OPENING.slice();
  digestBlocks(hash, bytes.subarray(0, bytes.length - rest));
  digestBlocks(hash, tail);
  return Array.from(hash, hexOf).join('');
}

/** In hex. Browsers withhold their own from a page on plain http, such as `npm start -- --host` serves. */
export async function sha256(bytes: Bytes): Promise<string> {
  const { subtle } = crypto as Partial<Crypto>;
  if (!subtle) return ownSha256(bytes);
  const digest = new DataView(await subtle.digest('SHA-256', bytes));
  return Array.from(OPENING, (_, index) => hexOf(digest.getInt32(4 * index))).join('');
}
