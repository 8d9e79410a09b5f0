// For cmake/batches.cmake: prints the number of each named source's batch, as a CMake list.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { batchesOf, mayCapture, openedNames } from './batches.ts';

const BATCH_FILES = 10;

const files = process.argv.slice(2);
// A build cannot try a batch's files apart, as the linter does, so a file's folder and what it opens count
// as flags.
const units = files.map((file) => {
  const text = readFileSync(file, 'utf8');
  return { file, text, flags: [path.dirname(file), ...openedNames(text)].join() };
});
const batches = batchesOf(units, BATCH_FILES, mayCapture);
console.log(files.map((file) => batches.findIndex((batch) => batch.includes(file))).join(';'));
