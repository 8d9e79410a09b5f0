import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSources } from '../../tools/scripts/includes.ts';
import {
  phrasesNamedTwice,
  straySentences,
  unfilledBlanks,
  unusedPhrases,
  wordingsOf,
} from '../../tools/scripts/words.ts';
import { projectRoot } from '../../tools/setup/process.js';

const sources = readSources(projectRoot);

describe.each(['firelight', 'candles', 'afterglass'])('%s', (game) => {
  test('every blank is filled, every phrase is used, and no screen holds a sentence of its own', () => {
    expect(unfilledBlanks(sources, game)).toEqual([]);
    expect(unusedPhrases(sources, game)).toEqual([]);
    expect(straySentences(sources, game)).toEqual([]);
  });

  test('no two headers define one name', () => {
    expect(phrasesNamedTwice(sources, game)).toEqual([]);
  });

  test("no stored file holds any of the game's words", () => {
    const wordings = wordingsOf(sources, game);
    const samples = globSync(`${projectRoot}/tests/data/${game}/*.json`);
    expect(wordings.length).toBeGreaterThan(100);
    expect(samples.length).toBeGreaterThan(2);
    for (const sample of samples) {
      const text = readFileSync(sample, 'utf8');
      expect(
        wordings.filter((words) => text.includes(words)),
        sample,
      ).toEqual([]);
    }
  });

  test('nothing that is scored or stored can read a clock or the luck of the machine', () => {
    const scored = new RegExp(`^src/(core|${game}/(rules|minds|records|bots))/`);
    const outside = /_clock::now|#include (<ctime>|<time\.h>|<random>|"engine\/)/;
    const reaching = [...sources].filter(([file, text]) => scored.test(file) && outside.test(text));
    expect(reaching.map(([file]) => file)).toEqual([]);
  });
});

test('each kind of fault in words is found', () => {
  const game = new Map([
    ['src/game/screens/words.hpp', 'Phrase kFound = "You find {n} " "of {all}."; Counted kIdle{"a", "b"};'],
    ['src/game/screens/hud.cpp', 'fill(words::kFound, {{"n", f(1)}}); text("You win."); // "Not this one."'],
  ]);
  expect(unfilledBlanks(game, 'game')).toEqual(['src/game/screens/hud.cpp leaves a blank in kFound']);
  const header = 'namespace game::words {\ninline constexpr Phrase kDusk = "Dusk";\n}';
  const twice = new Map(['day', 'menus'].map((name) => [`src/game/screens/words/${name}.hpp`, header]));
  expect(phrasesNamedTwice(twice, 'game')).toEqual(['game::words::kDusk']);
  expect(unusedPhrases(game, 'game')).toEqual(['kIdle']);
  expect(straySentences(game, 'game')).toEqual(['src/game/screens/hud.cpp: "You win."']);
});
