// Serves a built site with the headers that vercel.json gives it, so that what is played and tested
// here runs under the same content security policy as what is deployed.

import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import sirv from 'sirv';
import hosting from '../../vercel.json' with { type: 'json' };
import { DEVELOPING } from '../../web/offline/release.ts';
import { otherHosts } from '../../web/site/settings.ts';
import { Failure, messageOf } from '../setup/process.js';

const LOOPBACK = '127.0.0.1';
export const POLICY = 'Content-Security-Policy';

export interface ServeOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** How many of the ports that follow a busy one to try. */
  sparePorts?: number;
  host?: string;
  /** The path to serve under, such as `/a/b/`. */
  base?: string;
  /** Other origins that the site may fetch from, with spaces between. The default is the build's. */
  hosts?: string;
  /** Tells the service worker to prefer this server's pages to its own, so that each rebuild shows at once. */
  developing?: boolean;
}

export interface Site {
  url: string;
  port: number;
  close(): Promise<void>;
}

/** vercel.json's sources are written so that they also read as regular expressions. */
export function headersFor(pathname: string): Map<string, string> {
  const rules = hosting.headers.filter((rule) => new RegExp(`^${rule.source}$`).test(pathname));
  return new Map(rules.flatMap((rule) => rule.headers.map(({ key, value }) => [key, value] as const)));
}

export const allows = (policy: string, hosts: string) =>
  hosts.split(' ').every((host) => policy.includes(host));

/** vercel.json's headers, with the change that its owner must make there for boards or models on other hosts. */
function allowing(hosts: string, headers: Map<string, string>): Map<string, string> {
  const policy = headers.get(POLICY);
  if (!policy || allows(policy, hosts)) return headers;
  return headers.set(POLICY, `connect-src 'self' ${hosts}; ${policy}`);
}

/** As Vercel does under `trailingSlash`: a path with no extension is a folder, and is sent to its slash. */
function folderAddress(url: string): string | undefined {
  const [, path, query = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url) ?? [];
  return path && `${path}/${query}`;
}

/** Answers requests for a built site. */
export function siteListener(folder: string, options: ServeOptions = {}): RequestListener {
  const { base = '/', hosts = otherHosts(), developing } = options;
  const sendFile = sirv(folder, {
    dev: true, // look at the disk for each request, so that a rebuild needs no restart
    etag: true,
    setHeaders: (response, pathname) => response.setHeaders(allowing(hosts, headersFor(pathname))),
  });
  return (request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    };
    const withSlash = folderAddress(request.url ?? '');
    if (developing) response.setHeader(DEVELOPING, 'yes');
    if (withSlash?.startsWith(base)) {
      response.writeHead(308, { Location: withSlash, 'Cache-Control': 'no-cache' }).end();
    } else if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      sendFile(request, response, notFound);
    } else {
      notFound();
    }
  };
}

async function listen(server: Server, host: string, port: number, sparePorts: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (busy && sparePorts > 0) return listen(server, host, port + 1, sparePorts - 1);
    const cause = busy ? 'another program is using it' : messageOf(error);
    throw new Failure(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`);
  }
}

export function serve(folder: string, options: ServeOptions = {}): Promise<Site> {
  return serveWith(siteListener(folder, options), options);
}

export async function serveWith(listener: RequestListener, options: ServeOptions = {}): Promise<Site> {
  const { port: firstPort = 0, sparePorts = 0, host = LOOPBACK, base = '/' } = options;
  const server = createServer(listener);
  await listen(server, host, firstPort, sparePorts);
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${LOOPBACK}:${port}${base}`,
    port,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export async function freePort(): Promise<number> {
  const probe = await serveWith(() => undefined);
  await probe.close();
  return probe.port;
}

/** The addresses at which other devices on the network can reach this machine. */
export function networkUrls(port: number, interfaces = os.networkInterfaces()): string[] {
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
}
