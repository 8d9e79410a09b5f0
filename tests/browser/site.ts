import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

/** Every test runs under a sub-path, where an absolute address in the site would fail. */
const SUB_PATH = '/a/b/';
const DIST = resolve(import.meta.dirname, '../../dist');

export interface Site {
  url: string;
  close: () => void;
}

/** Serves the built site on a free port of the loopback address. */
export async function serveSite(): Promise<Site> {
  if (!existsSync(join(DIST, 'index.html'))) throw new Error('dist/ is missing. Run `npm run build` first.');
  const files = sirv(DIST);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}
