import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { announce, projectRoot, run } from '../setup/process.js';
import { build, buildFolder } from './cmake.ts';
import { NOTICES_FILE, thirdPartyNotices } from './notices.ts';
import { versionBadge } from './version.ts';

export const siteFolder = path.join(projectRoot, 'dist');

/** Compiles the WebAssembly modules and bundles them with the shell into dist/. */
export async function buildSite(): Promise<void> {
  const preset = process.env.FIRELIGHT_QUICK ? 'web-dev' : 'web';
  await build(preset);
  const version = versionBadge(projectRoot);
  announce(`Bundling the site, ${version}`);
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    FIRELIGHT_VERSION: version,
    FIRELIGHT_WASM_DIR: buildFolder(preset),
  };
  await run('vite', ['build'], { env });
  writeFileSync(path.join(siteFolder, NOTICES_FILE), thirdPartyNotices());
}
