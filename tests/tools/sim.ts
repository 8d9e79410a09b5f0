// Runs the simulator as its users do.

import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

export const SIM = process.env.FIRELIGHT_SIM ?? 'build/native/sim';

export function sim(...words: string[]) {
  return spawnSync(SIM, words, { encoding: 'utf8' });
}

/** What a command prints, provided that it succeeds without complaint. */
export function printed(...words: string[]): string {
  const { status, stdout, stderr } = sim(...words);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

export function report(...words: string[]): Record<string, unknown> {
  return JSON.parse(printed(...words, '--json')) as Record<string, unknown>;
}

/** The one line with which a command turns down bad input. */
export function refusal(...words: string[]): string {
  const { status, stdout, stderr } = sim(...words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^sim: .+\n$/);
  return stderr;
}

export function wordsOf(line: string): string[] {
  return line.split(' ').filter(Boolean);
}
