// Keeps node_modules in step with package-lock.json.

import path from 'node:path';
import { readIfPresent } from './folder.js';
import { announce, run } from './process.js';

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/**
 * @param {string} file
 * @returns {Packages | undefined}
 */
function packagesIn(file) {
  try {
    /** @type {unknown} */
    const lock = JSON.parse(readIfPresent(file) ?? '');
    return /** @type {{ packages?: Packages }} */ (lock).packages;
  } catch {
    return undefined;
  }
}

/**
 * npm writes its own record of node_modules last, so an interrupted install has none.
 * @param {string} root
 */
export function packagesAreCurrent(root) {
  const wanted = packagesIn(path.join(root, 'package-lock.json'));
  const installed = packagesIn(path.join(root, 'node_modules', '.package-lock.json'));
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(
    ([name, entry]) => name === '' || entry?.optional || installed[name]?.version === entry?.version,
  );
}

/**
 * @param {string} root
 * @param {import('./process.js').Environment} env
 */
export async function preparePackages(root, env) {
  if (packagesAreCurrent(root)) return;
  announce('Set-up: the npm packages');
  await run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: root,
    env,
  });
}
