// G-CORE-1 and 2: GameNet's worker holds none of the rules that advance the world.
//
// A link map gives the object file that each function came from, and a compiler can inline only within one
// such file. So these tests ask where code came from, not what it is called, and then what those files include.
// Link-time optimisation merges files into one. Only core is built for that, and anything of the game's in the
// merged file fails the first test.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder } from '../../tools/scripts/cmake.ts';
import { reachedFrom, readSources } from '../../tools/scripts/includes.ts';
import { sitePreset } from '../../tools/scripts/site.ts';
import { projectRoot } from '../../tools/setup/process.js';

/** The targets that the worker may be made of, and the sources of each. */
const ALLOWED = {
  'candles-gamenet': /^src\/candles\/gamenet\/worker\/module\//,
  candles_gamenet_worker: /^src\/candles\/gamenet\/worker\/[^/]+$/,
  candles_gamenet: /^src\/candles\/gamenet\/(?!worker\/)/,
  candles_minds: /^src\/candles\/minds\//,
  candles_rules_reading: /^src\/candles\/rules\/reading\//,
  candles_rules_house: /^src\/candles\/rules\/house\//,
  core: /^src\/core\//,
};
const TOOLCHAIN = /^<internal>$|\/sysroot\/lib\//;
/** Every rule that advances the world takes a `Tick`, or is declared beside `step`. */
const RULES = /^src\/candles\/rules\/(tick\.hpp|rules\.hpp|[^/]+\.cpp)$/;

const mapOf = (target: string) => readFileSync(path.join(buildFolder(sitePreset), `${target}.map`), 'utf8');

/** The symbols of a map's code, by the target that they came from or, failing that, the file. */
function codeIn(map: string): Map<string, string[]> {
  const code = map.slice(map.indexOf(' CODE\n'), map.indexOf(' DATA\n'));
  const pieces = [...code.matchAll(/^ +- +\w+ +\w+ {9}(\S.*):\((.*)\)$/gm)];
  const symbols = new Map<string, string[]>();
  for (const [, file = '', symbol = ''] of pieces) {
    if (TOOLCHAIN.test(file)) continue;
    const target = /^(?:lib|CMakeFiles\/)([\w-]+)\.(?:a\(|dir\/)/.exec(file)?.[1];
    const origin = target ?? (file.endsWith('.lto.o') && !symbol.includes('7candles') ? 'core' : file);
    symbols.set(origin, symbols.get(origin) ?? []);
    symbols.get(origin)?.push(symbol);
  }
  return symbols;
}

const strangersIn = (map: string) => [...codeIn(map).keys()].filter((origin) => !(origin in ALLOWED));
const stepsIn = (map: string) =>
  [...codeIn(map).values()]
    .flat()
    .filter((symbol) => /^_ZN7candles4stepE|^_ZN7candles.*NS_4TickE/.test(symbol));

test('G-CORE-1, G-CORE-2: the worker is linked from the network, the mind, the senses and the house alone', () => {
  const map = mapOf('candles-gamenet');
  expect(strangersIn(map)).toEqual([]);
  expect(stepsIn(map)).toEqual([]);
  const code = codeIn(map);
  expect(code.get('candles_gamenet')?.join()).toContain('5Dream4take');
  expect(code.get('candles_minds')?.join()).toContain('5minds5think');
  expect(code.get('candles_rules_reading')?.join()).toContain('11peek_senses');
});

test("G-CORE-1: the same checks do find the rules in the page's module, which plays Classic", () => {
  const map = mapOf('candles');
  expect(strangersIn(map)).toContain('candles_rules');
  expect(stepsIn(map).join()).toContain('_ZN7candles4stepE');
});

test('G-CORE-1: code that was merged at link time would count against the worker', () => {
  const merged = mapOf('candles-gamenet').replace(
    /libcandles_minds\.a\([^)]*\)/g,
    'candles-gamenet.wasm.lto.o',
  );
  expect(strangersIn(merged)).toEqual(['candles-gamenet.wasm.lto.o']);
});

test("G-CORE-1: no rule is inlined into the worker's files, for none of them includes one", () => {
  const sources = readSources(projectRoot);
  const rulesIn = (file: string) => [...reachedFrom(sources, file).keys()].filter((each) => RULES.test(each));
  for (const [target, folder] of Object.entries(ALLOWED)) {
    const files = [...sources.keys()].filter((file) => folder.test(file));
    expect(files, target).not.toEqual([]);
    expect(files.flatMap(rulesIn), target).toEqual([]);
  }
  expect(rulesIn('src/candles/records/match.cpp')).not.toEqual([]);
});
