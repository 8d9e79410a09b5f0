import { expect, test } from 'vitest';
import { reachedFrom, readSources } from '../../tools/scripts/includes.ts';
import { projectRoot } from '../../tools/setup/process.js';

const sources = readSources(projectRoot);

/** What makes the next state of an answer. The refusals and the mind are exempt. */
const dreaming = [...sources.keys()].filter((file) =>
  /^src\/candles\/gamenet\/(?!worker\/|refusals)/.test(file),
);

const RULES_NUMBERS_AND_GEOMETRY = /\/(tuning|geometry|motion|rules|tick|light|atlas|walking)\.hpp$/;
const WHAT_TILES_STOP =
  /\b(stopping|stopped_by|stops|is_crawl|is_walkable|is_under_furniture|within|overlaps)[([]/;

const borrowings = (file: string) => [
  ...[...reachedFrom(sources, file).keys()].filter((reached) => RULES_NUMBERS_AND_GEOMETRY.test(reached)),
  ...(sources.get(file)?.replaceAll('dice.within(', '').match(WHAT_TILES_STOP) ?? []),
];

test("G-CORE-1: the questions and answers have none of the rules' numbers, collisions or lines of sight", () => {
  expect(dreaming.length).toBeGreaterThan(20);
  expect(dreaming.flatMap(borrowings)).toEqual([]);
});

test('the same check finds them in the rules, and in the refusals', () => {
  expect(borrowings('src/candles/rules/kid.cpp')).toContain('src/candles/rules/tuning.hpp');
  expect(borrowings('src/candles/gamenet/refusals.cpp')).toContain('within(');
});
