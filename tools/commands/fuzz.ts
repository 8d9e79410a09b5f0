import { build } from '../scripts/cmake.ts';
import { describeLedger, fuzz, readerNames } from '../scripts/fuzzing.ts';
import { BAD_INPUT, parseOptions } from '../scripts/options.ts';
import { Failure, main } from '../setup/process.js';

const USAGE = 'npm run fuzz -- [READER]... [--minutes N]';

await main(async () => {
  const { values, positionals } = parseOptions(USAGE, {
    allowPositionals: true,
    options: { minutes: { type: 'string', default: '10' } },
  });
  const minutes = Number(values.minutes);
  if (!(minutes >= 0 && minutes < Infinity)) {
    throw new Failure(`--minutes takes a number from 0 up, not "${values.minutes}".`, BAD_INPUT);
  }
  await build('fuzz', 'fuzzer');
  const known = readerNames();
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown)
    throw new Failure(`There is no reader "${unknown}". Choose from ${known.join(', ')}.`, BAD_INPUT);

  try {
    await fuzz(positionals.length > 0 ? positionals : known, minutes);
  } finally {
    console.log(describeLedger(known));
  }
});
