// Fetches SDL2's source from Debian where there is a Debian mirror. Elsewhere cmake/sdl.cmake downloads it.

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
    const wanted = ['src', 'include'].map((name) => `SDL2-${SDL.version}/${name}`);
    await run('tar', ['-xzf', archive, '-C', destination, '--strip-components=1', ...wanted], { env });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    note(`${error.message} The build will download SDL from its makers instead.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * @param {string} folder
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
export async function prepareSdl(folder, env) {
  const source = await installOnce(folder, {
    name: 'sdl',
    title: "SDL2's source",
    inputs: [SDL.sha256],
    install: async (destination) => {
      mkdirSync(destination);
      await tryDebian(destination, env);
    },
  });
  return { ...env, FIRELIGHT_SDL: existsSync(path.join(source, 'src')) ? source : undefined };
}
