import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { assetLinks, otherHosts, siteAddress } from '../../web/site/settings.ts';
import { announce, Failure, messageOf, note, projectRoot, run } from '../setup/process.js';
import { build, buildFolder } from './cmake.ts';
import { NOTICES_FILE, thirdPartyNotices } from './notices.ts';
import { BAD_INPUT } from './options.ts';
import { allows, headersFor, POLICY } from './server.ts';
import { versionBadge } from './version.ts';

export const siteFolder = path.join(projectRoot, 'dist');
export const sitePreset = process.env.FIRELIGHT_QUICK ? 'web-dev' : 'web';

/** Reads the build's settings before the long compile, so that a wrong one is reported at once. */
function checkedSettings() {
  try {
    return { hosts: otherHosts(), address: siteAddress(), links: assetLinks() };
  } catch (error) {
    throw new Failure(messageOf(error), BAD_INPUT);
  }
}

/** Compiles the WebAssembly modules and bundles them with the shell into dist/. */
export async function buildSite(): Promise<void> {
  const { hosts } = checkedSettings();
  await build(sitePreset);
  const version = versionBadge(projectRoot);
  announce(`Bundling the site, ${version}`);
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    FIRELIGHT_VERSION: version,
    FIRELIGHT_WASM_DIR: buildFolder(sitePreset),
  };
  await run('vite', ['build'], { env });
  writeFileSync(path.join(siteFolder, NOTICES_FILE), thirdPartyNotices());
  if (!allows(headersFor('/').get(POLICY) ?? '', hosts))
    note(`Before deploying, add "connect-src 'self' ${hosts}" to the ${POLICY} in vercel.json.`);
}
