import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { Failure, projectRoot } from '../setup/process.js';

export const NOTICES_FILE = 'third-party-notices.txt';

const RULE = '='.repeat(79);

function section(name: string, file: string): string {
  return [RULE, name, RULE, '', readFileSync(file, 'utf8').trim(), ''].join('\n');
}

function packageSection(name: string): string {
  const folder = path.join(projectRoot, 'node_modules', name);
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Failure(`The package ${name} has no licence file to ship with the site.`);
  return section(name, path.join(folder, licence));
}

/** The licence of everything in the site that is not ours: npm's `dependencies`, and licences/. */
export function thirdPartyNotices(): string {
  const folder = path.join(projectRoot, 'licences');
  const compiledIn = readdirSync(folder)
    .filter((file) => file.endsWith('.txt'))
    .map((file) => section(path.basename(file, '.txt'), path.join(folder, file)));
  const bundled = Object.keys(manifest.dependencies)
    .filter((name) => !existsSync(path.join(folder, `${name}.txt`))) // for a package that comes without its own
    .map(packageSection);
  return ['Firelight includes the following software.\n', ...bundled, ...compiledIn].join('\n');
}
