import { existsSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readIfPresent } from '../setup/folder.js';
import { announce, projectRoot, run } from '../setup/process.js';

export type Preset = 'fuzz' | 'native' | 'sanitize' | 'train' | 'web' | 'web-dev';

const NINJA_CHATTER = /^(\[|-- |ninja: no work|The following files| {2}[+-]\w)/;

export function buildFolder(preset: Preset): string {
  return path.join(projectRoot, 'build', preset);
}

/** How many compilers may run at once. */
export function jobs(): number {
  return Math.max(1, Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || os.availableParallelism());
}

/** CMake's cache holds absolute paths, so it is made afresh when the project or the toolchain moves. */
async function configure(preset: Preset): Promise<void> {
  const receipt = path.join(buildFolder(preset), 'configured-for');
  const places = [projectRoot, process.env.EMSCRIPTEN_ROOT, process.env.CXX].join('\n');
  if (readIfPresent(receipt) === places && existsSync(path.join(buildFolder(preset), 'build.ninja'))) return;
  await run('cmake', ['--preset', preset, '--fresh', '--log-level=WARNING']);
  writeFileSync(receipt, places);
}

/** Brings the build's list of sources up to date without compiling any. */
export async function refresh(preset: Preset): Promise<void> {
  await configure(preset);
  await run('cmake', ['--build', buildFolder(preset), '--target', 'build.ninja'], { hide: NINJA_CHATTER });
}

export async function build(preset: Preset, target = 'all'): Promise<void> {
  announce(`Compiling ${target === 'all' ? `the ${preset} build` : target}`);
  await configure(preset);
  const args = ['--build', buildFolder(preset), '--target', target, '--parallel', String(jobs())];
  await run('cmake', args);
}
