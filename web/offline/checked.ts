// Fetches a file for keeping, and refuses whatever is not the very file that the build made.

import { sha256 } from '../candles/gamenet/sha256';
import type { SiteFile } from './release';

/** A download may take this long, and a second more for each 10 kB. */
const PATIENCE_MS = 30_000;
/** They describe how the bytes travelled, which is not how they are kept. */
const TRANSPORT_HEADERS = ['Content-Encoding', 'Content-Length', 'Transfer-Encoding', 'Vary'];
/** A browser refuses these under any other type. The rest are judged by their bytes alone. */
const TYPES: Record<string, RegExp> = { html: /html/, js: /(java|ecma)script/, css: /css/ };

type Bytes = Uint8Array<ArrayBuffer>;
type Judge = (bytes: Bytes) => boolean | Promise<boolean>;

/** The answer is made anew, since a browser refuses a page that was kept as the end of a redirect. */
async function attempt(url: string, size: number, judge: Judge, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, {
    cache,
    signal: AbortSignal.timeout(PATIENCE_MS + Math.ceil(size / 10)),
  });
  if (response.status !== 200) throw new Error(`The server answered with status ${response.status}`);
  const type = response.headers.get('Content-Type') ?? 'no type';
  const wanted = TYPES[url.slice(url.lastIndexOf('.') + 1)];
  if (wanted ? !wanted.test(type) : type.includes('html')) throw new Error(`The server sent ${type}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!(await judge(bytes))) throw new Error('It was cut short, or is of another release');
  const headers = new Headers(response.headers);
  for (const name of TRANSPORT_HEADERS) headers.delete(name);
  return new Response(bytes, { headers });
}

/** Takes what the page has just downloaded from the HTTP cache. If that is not right, goes past the cache. */
async function fetchChecked(url: string, size: number, judge: Judge): Promise<Response> {
  try {
    return await attempt(url, size, judge, 'force-cache').catch(() => attempt(url, size, judge, 'reload'));
  } catch (thrown) {
    const why = thrown instanceof Error ? thrown.message : String(thrown);
    throw new Error(`${url.slice(url.lastIndexOf('/') + 1)}: ${why.replace(/\.?$/, '.')}`, { cause: thrown });
  }
}

export async function isFile(bytes: Bytes, file: SiteFile): Promise<boolean> {
  return bytes.length === file.bytes && (await sha256(bytes)) === file.sha256;
}

export function fetchFile(url: string, file: SiteFile): Promise<Response> {
  return fetchChecked(url, file.bytes, (bytes) => isFile(bytes, file));
}

/** Some hosts add a script of their own to a page, so it is known by its build's mark and its end, not by a hash. */
export function fetchPage(url: string, build: string): Promise<Response> {
  return fetchChecked(url, 0, (bytes) => {
    const text = new TextDecoder().decode(bytes);
    return text.includes(`data-build="${build}"`) && text.includes('</html>');
  });
}
