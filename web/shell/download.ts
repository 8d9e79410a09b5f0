import { asFailure, Failure } from './failure';
import { leaveWord, parting } from './parting';

export interface Asset {
  url: string;
  bytes: number;
}

/** A connection that sends nothing for this long is given up, so that the player gets a retry. */
const STALL_MS = 30_000;
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];
/** A module of one function that uses a SIMD instruction, the newest feature that the games need. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const spoiltUrls = new Set([parting.spoilt]);

function requireWasm(): void {
  if (typeof WebAssembly !== 'object') throw new Failure('wasm', 'WebAssembly is missing or switched off.');
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE)))
    throw new Failure('wasm', 'WebAssembly SIMD is missing.');
}

async function receive(
  asset: Asset,
  onProgress: (fraction: number) => void,
  request: RequestInit,
): Promise<Uint8Array<ArrayBuffer>> {
  const stall = new AbortController();
  const watch = () =>
    setTimeout(() => {
      stall.abort(new Error('The connection stalled.'));
    }, STALL_MS);
  let watchdog = watch();
  try {
    const response = await fetch(asset.url, { ...request, signal: stall.signal });
    if (!response.ok || !response.body)
      throw new Failure('download', `The server answered with status ${response.status}.`, response.status);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      chunks.push(read.value);
      received += read.value.length;
      onProgress(Math.min(1, received / asset.bytes));
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Downloads and compiles a module. The bytes are judged, not the type, which some hosts get wrong. The HTTP cache
 * may keep a wrong answer for a year, so a failure is noted in the tab's history, and the next try goes past it.
 */
export async function downloadWasm(
  asset: Asset,
  onProgress: (fraction: number) => void,
  request: RequestInit = {},
): Promise<WebAssembly.Module> {
  requireWasm();
  try {
    const failedBefore = spoiltUrls.has(asset.url);
    const bytes = await receive(asset, onProgress, failedBefore ? { ...request, cache: 'reload' } : request);
    if (WASM_MAGIC.some((byte, index) => bytes[index] !== byte)) {
      throw new Error('The server sent something else in place of the game, such as a web page.');
    }
    if (bytes.length !== asset.bytes) throw new Error(`${bytes.length} bytes arrived, of ${asset.bytes}.`);
    return await WebAssembly.compile(bytes);
  } catch (thrown) {
    throw spoilt(asset, thrown);
  }
}

function spoilt({ url }: Asset, thrown: unknown): Failure {
  spoiltUrls.add(url);
  leaveWord({ spoilt: url });
  return asFailure(thrown, 'download');
}

/** A module that asks for calls which the script lacks is a wrong download, not a crash. */
export function mismatch(asset: Asset, thrown: unknown): Failure | undefined {
  if (!(thrown instanceof Error) || thrown.name !== 'LinkError') return undefined;
  return spoilt(asset, 'The page and the game are of different releases.');
}
