import { parseArgs, type ParseArgsConfig } from 'node:util';
import { Failure, messageOf } from '../setup/process.js';

export const BAD_INPUT = 2;

/** Parses a script's arguments. A mistake, or `--help`, ends the script with `usage`. */
export function parseOptions<T extends ParseArgsConfig>(
  usage: string,
  config: T,
  args = process.argv.slice(2),
): ReturnType<typeof parseArgs<T>> {
  if (args.includes('--help')) throw new Failure(`Usage: ${usage}`, 0);
  try {
    return parseArgs<T>({ ...config, args });
  } catch (error) {
    throw new Failure(`${messageOf(error)}\nUsage: ${usage}`, BAD_INPUT);
  }
}

const HIGHEST_PORT = 65535;

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new Failure(`--port takes a number from 0 to ${HIGHEST_PORT}, not "${text}".`, BAD_INPUT);
}
