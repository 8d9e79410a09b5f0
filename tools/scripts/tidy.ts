// Runs clang-tidy on batches of files, several at once, passing over those unchanged since they were last clean.

import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { capture, Failure, note, projectRoot } from '../setup/process.js';
import { batchesOf } from './batches.ts';
import { buildFolder, jobs, refresh } from './cmake.ts';
import { reachedFrom, readSources, type Sources } from './includes.ts';

const CLANG_TIDY = process.env.CLANG_TIDY ?? 'clang-tidy';
const cleanFolder = path.join(projectRoot, 'build', 'tidy');
const MAX_OUTPUT_BYTES = 1 << 26;
const BATCH_FILES = 12;
/** Warnings are the compilers' business, and the largest sprites take many steps to pack. */
const CLANG_FLAGS = ['-w', '-fconstexpr-steps=16777216'].map((flag) => `--extra-arg=${flag}`);
/** Precompiled headers can be read only by the compiler that made them. */
const PRECOMPILED = / -Winvalid-pch .*cmake_pch\.hxx"?/;
const UNITY = /\/Unity\/unity_\w+\.cxx$/;

/** Changes whenever `file`, anything of ours that it includes, or `settings` does. */
export function fingerprint(sources: Sources, file: string, settings: string): string {
  const texts = [...reachedFrom(sources, file).keys()].map((reached) => [reached, sources.get(reached)]);
  return hash('sha256', JSON.stringify([settings, texts]));
}

interface Compilation {
  file: string;
  command: string;
}

/** CMake lists a unity build as one generated file. This gives its command to each source that it includes. */
export function sourcesIn<T extends Compilation>(entry: T, read: (file: string) => string): T[] {
  if (!UNITY.test(entry.file)) return [entry];
  return [...read(entry.file).matchAll(/^#include "(.+)"/gm)].map(([, file = '']) => ({
    ...entry,
    file,
    command: entry.command.replaceAll(entry.file, () => file),
  }));
}

/** Each native source's flags. It also leaves the commands in `cleanFolder`, for clang-tidy to read. */
async function nativeFlags(): Promise<Map<string, string>> {
  await refresh('native');
  const text = readFileSync(path.join(buildFolder('native'), 'compile_commands.json'), 'utf8');
  const entries = (JSON.parse(text) as Compilation[])
    .flatMap((entry) => sourcesIn(entry, (file) => readFileSync(file, 'utf8')))
    .map((entry) => ({ ...entry, command: entry.command.replace(PRECOMPILED, '') }));
  writeFileSync(path.join(cleanFolder, 'compile_commands.json'), JSON.stringify(entries));
  return new Map(
    entries.map(({ file, command }) => [path.relative(projectRoot, file), command.replace(/ -o .*/, '')]),
  );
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

/** What clang-tidy objects to, or undefined. It takes only the time that the tests beside it leave. */
function complaints(args: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    const options = { cwd: projectRoot, maxBuffer: MAX_OUTPUT_BYTES };
    execFile('nice', ['-n', '19', CLANG_TIDY, ...args], options, (error, stdout) => {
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

/** Parts of a batch that failed: the files that `found` names, alone, and the rest; failing that, halves. */
function split(batch: string[], found: string): string[][] {
  const errors = found.match(/^.*: error: /gm) ?? [];
  const blamed = batch.filter((file) => errors.some((line) => line.includes(file)));
  if (blamed.length === 0) return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
  const parts = [...blamed.map((file) => [file]), batch.filter((file) => !blamed.includes(file))];
  return parts.filter((part) => part.length > 0);
}

/** A header is checked as part of each source that includes it. */
export async function tidy(files: string[]): Promise<void> {
  mkdirSync(cleanFolder, { recursive: true });
  const native = await nativeFlags();
  const web = files.some((file) => !native.has(file)) ? await webFlags() : [];
  const sources = readSources(projectRoot);
  const settings = [capture(CLANG_TIDY, ['--version']), capture(CLANG_TIDY, ['--dump-config'])];
  const flagsOf = (file: string) => native.get(file) ?? web.join();
  const receiptOf = (file: string) =>
    path.join(cleanFolder, fingerprint(sources, file, [...settings, flagsOf(file)].join()));

  const faulty: string[] = [];
  // Two files of a batch may clash, so a complaint counts only when it is about one file checked alone.
  async function check(batch: string[]): Promise<void> {
    const [first = '', ...others] = batch;
    const included = others.map((file) => `--extra-arg=--include=${path.join(projectRoot, file)}`);
    const how = native.has(first) ? ['-p', cleanFolder] : ['--', ...web];
    const found = await complaints(['--quiet', ...CLANG_FLAGS, ...included, first, ...how]);
    if (found === undefined) {
      for (const file of batch) writeFileSync(receiptOf(file), '');
    } else if (others.length > 0) {
      for (const part of split(batch, found)) await check(part);
    } else {
      faulty.push(first);
      process.stderr.write(found);
    }
  }

  const changed = files.filter((file) => !existsSync(receiptOf(file)));
  const units = changed.map((file) => ({ file, text: sources.get(file) ?? '', flags: flagsOf(file) }));
  const batches = batchesOf(units, BATCH_FILES);
  await inParallel(batches, async (batch, index) => {
    note(`[${index + 1}/${batches.length}] ${batch.map((file) => path.basename(file)).join(' ')}`);
    await check(batch);
  });
  if (faulty.length > 0) throw new Failure(`clang-tidy objects to ${faulty.join(', ')}.`);
}
