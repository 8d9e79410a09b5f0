import { execFileSync } from 'node:child_process';

const SIM = process.env.FIRELIGHT_SIM ?? 'build/native/sim';

/** What the native simulator makes of a save or a replay. */
export const nativeVerdict = (file: string) =>
  JSON.parse(execFileSync(SIM, ['replay', file, '--json'], { encoding: 'utf8' })) as Record<string, unknown>;
