// Builds Emscripten's SDL2 port, from Debian's copy of the source where there is a Debian mirror and
// else from the port's own download.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installOnce } from './folder.js';
import { capture, Failure, note, run } from './process.js';

/** @typedef {import('./process.js').Environment} Environment */

const DEBIAN_SUITE = 'trixie';
const DEBIAN_KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';
const SDL = {
  version: '2.32.4',
  sha256: 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277',
};

/** Emscripten repeats these lines on every call that uses a port from a local folder. */
export const LOCAL_PORT_CHATTER = /^ports:WARNING: (using|not grabbing) local port/;

/**
 * The mirror that this system already uses.
 * @param {Environment} env
 */
function debianMirror(env) {
  const sources = capture('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'], {
    env,
  });
  return sources?.split('\n').find((address) => address.endsWith('/debian/'));
}

/**
 * Downloads the source archive with lists of apt's that live in `scratch`, so it needs no root and
 * leaves the system's own untouched.
 * @param {string} mirror
 * @param {string} scratch
 * @param {Environment} env
 */
async function downloadSource(mirror, scratch, env) {
  for (const name of ['lists/partial', 'cache', 'parts']) {
    mkdirSync(path.join(scratch, name), { recursive: true });
  }
  const list = path.join(scratch, 'sources.list');
  writeFileSync(list, `deb-src [signed-by=${DEBIAN_KEYRING}] ${mirror} ${DEBIAN_SUITE} main\n`);
  const settings = [
    `Dir::Etc::sourcelist=${list}`,
    `Dir::Etc::sourceparts=${scratch}/parts`,
    `Dir::State::lists=${scratch}/lists`,
    `Dir::Cache=${scratch}/cache`,
  ].flatMap((setting) => ['-o', setting]);
  await run('apt-get', [...settings, 'update'], { cwd: scratch, env });
  await run('apt-get', [...settings, 'source', '--download-only', 'libsdl2'], { cwd: scratch, env });

  const archive = readdirSync(scratch).find((name) => name.endsWith('.orig.tar.gz'));
  const file = archive && path.join(scratch, archive);
  if (!file || createHash('sha256').update(readFileSync(file)).digest('hex') !== SDL.sha256) {
    throw new Failure(`Debian's source is not the pinned SDL ${SDL.version}.`);
  }
  return file;
}

/**
 * Puts SDL's source in `destination` if Debian can supply it.
 * @param {string} destination
 * @param {Environment} env
 */
async function tryDebian(destination, env) {
  const mirror = debianMirror(env);
  if (!mirror) return;
  const scratch = path.join(destination, 'download');
  try {
    const archive = await downloadSource(mirror, scratch, env);
    // Only these two: a dangling link elsewhere in the archive stops the port from copying it.
    const wanted = ['src', 'include'].map((name) => `SDL2-${SDL.version}/${name}`);
    await run('tar', ['-xzf', archive, '-C', destination, '--strip-components=1', ...wanted], { env });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    note(`${error.message} Trying the port's own download instead.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * @param {string} source
 * @param {Environment} env
 * @returns {Environment}
 */
function withSource(source, env) {
  return { ...env, EMCC_LOCAL_PORTS: existsSync(path.join(source, 'src')) ? `sdl2=${source}` : undefined };
}

/**
 * @param {string} folder
 * @param {Environment} env
 */
export async function prepareSdl(folder, env) {
  const source = await installOnce(folder, {
    name: 'sdl',
    title: 'SDL2 for WebAssembly (a minute or two)',
    inputs: [SDL.sha256],
    install: async (destination) => {
      mkdirSync(destination);
      await tryDebian(destination, env);
      await run('embuilder', ['build', 'sdl2'], {
        env: withSource(destination, env),
        hide: LOCAL_PORT_CHATTER,
      });
    },
  });
  return withSource(source, env);
}
