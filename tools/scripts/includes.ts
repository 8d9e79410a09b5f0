// Who includes whom among the project's C++ files.

import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Each file's text, by its path from the project's root. */
export type Sources = ReadonlyMap<string, string>;

export const CPP_FILES = '{src,tests,tools}/**/*.{cpp,hpp}';

export function readSources(root: string): Sources {
  const files = globSync(CPP_FILES, { cwd: root }).sort();
  return new Map(files.map((file) => [file, readFileSync(path.join(root, file), 'utf8')]));
}

/** What `file` writes between the quotes or angle brackets of its includes. */
export function includedNames(sources: Sources, file: string): string[] {
  return sources.get(file)?.match(/(?<=^[ \t]*#[ \t]*include[ \t]*["<])[^">]+/gm) ?? [];
}

/** The project's own files that `file` includes. */
export function includedFiles(sources: Sources, file: string): string[] {
  return includedNames(sources, file).flatMap((name) => {
    const candidates = [path.dirname(file), 'src', 'tests', 'tools/sim'].map((folder) =>
      path.join(folder, name),
    );
    return candidates.find((candidate) => sources.has(candidate)) ?? [];
  });
}

/** Every file that `file` reaches, itself too, with the shortest chain of includes that leads there. */
export function reachedFrom(sources: Sources, file: string): Map<string, string[]> {
  const chains = new Map([[file, [file]]]);
  for (const [current, chain] of chains) {
    for (const next of includedFiles(sources, current)) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return chains;
}
