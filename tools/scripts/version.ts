import { existsSync } from 'node:fs';
import path from 'node:path';
import { capture } from '../setup/process.js';

/** The title screen's badge: v0.N after N commits, or v0.dev where git cannot count them all. */
export function versionBadge(root: string, env = process.env): string {
  if (env.FIRELIGHT_VERSION) return env.FIRELIGHT_VERSION;
  const git = (...args: string[]) => capture('git', args, { cwd: root, env });
  // Without its own .git, a copy of the source would count the commits of a repository around it.
  const hasHistory =
    existsSync(path.join(root, '.git')) && git('rev-parse', '--is-shallow-repository') === 'false';
  const commits = hasHistory ? git('rev-list', '--count', 'HEAD') : undefined;
  return `v0.${commits ?? 'dev'}`;
}
