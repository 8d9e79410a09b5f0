// Runs clang-tidy on several files at once, passing over those unchanged since they were last clean.

import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { capture, Failure, note, projectRoot } from '../setup/process.js';
import { buildFolder, jobs, refresh } from './cmake.ts';
import { reachedFrom, readSources, type Sources } from './includes.ts';

const cleanFolder = path.join(projectRoot, 'build', 'tidy');
const MAX_OUTPUT_BYTES = 1 << 26;

/** Changes whenever `file`, anything of ours that it includes, or `settings` does. */
export function fingerprint(sources: Sources, file: string, settings: string): string {
  const texts = [...reachedFrom(sources, file).keys()].map((reached) => [reached, sources.get(reached)]);
  return hash('sha256', JSON.stringify([settings, texts]));
}

async function nativeCommands(): Promise<Map<string, string>> {
  await refresh('native');
  const text = readFileSync(path.join(buildFolder('native'), 'compile_commands.json'), 'utf8');
  const entries = JSON.parse(text) as { file: string; command: string }[];
  return new Map(entries.map(({ file, command }) => [path.relative(projectRoot, file), command]));
}

/** clang-tidy cannot read em++'s command lines, so browser-only files get the flags behind them. */
async function webFlags(): Promise<string[]> {
  await refresh('web');
  const flags = capture('em++', ['--cflags', '-msimd128']);
  if (!flags) throw new Failure('em++ --cflags failed, so the browser-only files cannot be checked.');
  const libraries = path.join(buildFolder('web'), 'libraries');
  const ours = ['-std=c++20', '-fno-exceptions', '-DFMT_HEADER_ONLY', '-I', path.join(projectRoot, 'src')];
  return [...flags.split(/\s+/), ...ours, '-isystem', libraries];
}

/** What clang-tidy objects to, or undefined. */
function complaints(args: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile('clang-tidy', args, { cwd: projectRoot, maxBuffer: MAX_OUTPUT_BYTES }, (error, stdout) => {
      resolve(error ? stdout || error.message : undefined);
    });
  });
}

async function inParallel<T>(items: T[], work: (item: T, index: number) => Promise<void>): Promise<void> {
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) await work(item, index);
  };
  await Promise.all(Array.from({ length: jobs() }, worker));
}

/** A header is checked as part of each source that includes it. */
export async function tidy(files: string[]): Promise<void> {
  const native = await nativeCommands();
  const web = files.some((file) => !native.has(file)) ? await webFlags() : [];
  const sources = readSources(projectRoot);
  const settings = [capture('clang-tidy', ['--version']), capture('clang-tidy', ['--dump-config'])];
  const receiptOf = (file: string) =>
    path.join(cleanFolder, fingerprint(sources, file, [...settings, native.get(file) ?? web].join()));

  const changed = files.filter((file) => !existsSync(receiptOf(file)));
  const faulty: string[] = [];
  mkdirSync(cleanFolder, { recursive: true });
  await inParallel(changed, async (file, index) => {
    note(`[${index + 1}/${changed.length}] ${file}`);
    // Warnings are the compilers' business: clang would add its own to gcc's -Werror.
    const how = native.has(file) ? ['-p', buildFolder('native')] : ['--', ...web];
    const found = await complaints(['--quiet', '--extra-arg=-w', file, ...how]);
    if (found === undefined) {
      writeFileSync(receiptOf(file), '');
    } else {
      faulty.push(file);
      process.stderr.write(found);
    }
  });
  if (faulty.length > 0) throw new Failure(`clang-tidy objects to ${faulty.join(', ')}.`);
}
