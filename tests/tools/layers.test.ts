import { expect, test } from 'vitest';
import { readSources } from '../../tools/scripts/includes.ts';
import { layerFaults } from '../../tools/scripts/layers.ts';
import { projectRoot } from '../../tools/setup/process.js';

/** The faults in a tree in which each file includes the next. */
function faultsOfChain(...files: string[]): string[] {
  const textOf = (index: number) => files.slice(index + 1, index + 2).map((next) => `#include "${next}"\n`);
  return layerFaults(new Map(files.map((file, index) => [`src/${file}`, textOf(index).join()])));
}

test('no include in the project crosses a layer the wrong way', () => {
  const sources = readSources(projectRoot);
  expect(sources.has('src/core/ticks.hpp')).toBe(true);
  expect(layerFaults(sources)).toEqual([]);
});

test.each([
  ['core/a.hpp', 'engine/ui/b.hpp'],
  ['engine/pixels/a.cpp', 'firelight/rules/b.hpp'],
  ['firelight/rules/a.cpp', 'engine/pixels/b.hpp'],
  ['firelight/view/a.cpp', 'firelight/records/b.hpp'],
  ['firelight/view/room/a.cpp', 'firelight/view/later/room/b.hpp'],
  ['firelight/app/a.cpp', 'firelight/view/later/b.hpp'],
  ['firelight/sound/bank/a.cpp', 'firelight/sound/bank/later/b.hpp'],
  ['firelight/sound/worklet/exports.cpp', 'firelight/sound/bank/later/b.hpp'],
  ['candles/view/a.cpp', 'firelight/rules/b.hpp'],
  ['clerk/a.cpp', 'candles/view/b.hpp'],
  ['clerk/a.cpp', 'candles/app/session.hpp'],
  ['firelight/app/a.cpp', 'clerk/b.hpp'],
])('%s may not include %s', (file, included) => {
  expect(faultsOfChain(file, included)).toEqual([`src/${file} may not include src/${included}`]);
});

test('a relative include is no way round', () => {
  const sources = new Map([
    ['src/core/a.hpp', '#  include "../engine/ui/b.hpp"'],
    ['src/engine/ui/b.hpp', ''],
  ]);
  expect(layerFaults(sources)).toHaveLength(1);
});

test.each(['view', 'sound', 'screens', 'bots', 'minds'])(
  '%s cannot reach State through another header',
  (layer) => {
    const chain = [`firelight/${layer}/a.cpp`, 'firelight/rules/b.hpp', 'firelight/rules/state.hpp'];
    expect(faultsOfChain(...chain)).toEqual([`State leaks: src/${chain.join(' -> src/')}`]);
  },
);

test('the app and the records may see State', () => {
  expect(
    faultsOfChain('firelight/app/a.cpp', 'firelight/records/b.hpp', 'firelight/rules/state.hpp'),
  ).toEqual([]);
});

test('only browser-only files include SDL', () => {
  const includingSdl = (file: string) => layerFaults(new Map([[file, '#include <SDL2/SDL.h>']]));
  expect(includingSdl('src/engine/platform/browser/a.cpp')).toEqual([]);
  expect(includingSdl('src/firelight/view/a.cpp')).toHaveLength(1);
});

test('a folder that is no layer is noticed', () => {
  expect(faultsOfChain('engine/misc/a.cpp')).toEqual(['src/engine/misc/a.cpp is in no known layer']);
});
