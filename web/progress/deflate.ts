import { Refusal } from './review';

type Bytes = Uint8Array<ArrayBuffer>;

/** No piece this small inflates to more than about 4 MB, so a bomb is met before it has gone far. */
const PIECE_BYTES = 4096;

function inPieces(bytes: Bytes): ReadableStream<Bytes> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.subarray(at, (at += PIECE_BYTES)));
      else stream.close();
    },
  });
}

export async function deflate(bytes: Bytes): Promise<Bytes> {
  const deflated = inPieces(bytes).pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(deflated).arrayBuffer());
}

export async function inflate(bytes: Bytes, mostBytes: number): Promise<Bytes> {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
  const next = () =>
    reader.read().catch(() => {
      throw new Refusal('invalid', 'what it holds cannot be unpacked');
    });
  const pieces: Bytes[] = [];
  let size = 0;
  for (let read = await next(); !read.done; read = await next()) {
    size += read.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new Refusal('invalid', `it unpacks to more than ${mostBytes} bytes`);
    }
    pieces.push(read.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
