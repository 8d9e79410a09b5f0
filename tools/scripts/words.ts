// Checks on the words that the games' C++ shows to players. A phrase that is missing does not compile; these
// find the rest.

import type { Sources } from './includes.ts';

const LITERAL = /"(?:[^"\\\n]|\\.)*"/g;
const COMMENT_OR_LITERAL = new RegExp(`//.*|'(?:[^'\\\\]|\\\\.)'|${LITERAL.source}`, 'g');
const PHRASE = new RegExp(`\\b(?:Phrase|Counted) (k\\w+)\\s*[={]((?:[\\s,]*${LITERAL.source})+)`, 'g');
const WORDS_FILE = /[/_]words[/._]/;
/** Afterglass's `about` fills these afterwards. */
const PRONOUN = /^(he|him|his)$/i;
/** A capital, and at least two words. */
const SENTENCE = /^"[A-Z][a-z]* [a-z{]/;

/** One game's files, without their comments. */
function codeOf(sources: Sources, game: string): [file: string, code: string][] {
  const uncommented = (text: string) =>
    text.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('"') ? found : ''));
  return [...sources]
    .filter(([file]) => file.startsWith(`src/${game}/`))
    .map(([file, text]) => [file, uncommented(text)]);
}

function phrasesIn(files: [string, string][]): { name: string; blanks: string[] }[] {
  return files.flatMap(([, code]) =>
    [...code.matchAll(PHRASE)].map(([, name = '', text = '']) => ({
      name,
      blanks: (text.match(/(?<=\{)\w+(?=\})/g) ?? []).filter((blank) => !PRONOUN.test(blank)),
    })),
  );
}

/** Two headers that no file includes together may define one name, and the linker then silently keeps either. */
export function phrasesNamedTwice(sources: Sources, game: string): string[] {
  const headers = codeOf(sources, game).filter(([file]) => file.endsWith('.hpp'));
  const names = headers.flatMap(([, code]) =>
    code.split(/^(?=namespace )/m).flatMap((part) => {
      const space = /^namespace ([\w:]+)/.exec(part)?.[1] ?? '';
      return [...part.matchAll(/^inline constexpr [^=({]*\b(k[A-Z]\w*)\s*[={]/gm)].map(
        ([, name = '']) => `${space}::${name}`,
      );
    }),
  );
  return names.filter((name, place) => names.indexOf(name) !== place);
}

/** From just inside an opening bracket to its match. */
function argumentsAt(code: string, start: number): string {
  let depth = 1;
  const tokens = new RegExp(`${LITERAL.source}|[()]`, 'g');
  for (const token of code.slice(start).matchAll(tokens)) {
    if (token[0] === '(') depth++;
    if (token[0] === ')' && --depth === 0) return code.slice(start, start + token.index);
  }
  return '';
}

/** Each `fill` that names a phrase and leaves out one of its blanks. */
export function unfilledBlanks(sources: Sources, game: string): string[] {
  const files = codeOf(sources, game);
  const phrases = phrasesIn(files);
  return files.flatMap(([file, code]) =>
    [...code.matchAll(/\bfill\(/g)].flatMap((call) => {
      const [, named = '', given = ''] =
        /^([^{]*)(\{.*)$/s.exec(argumentsAt(code, call.index + call[0].length)) ?? [];
      const filled = ({ blanks }: { blanks: string[] }) =>
        blanks.every((blank) => given.includes(`{"${blank}",`));
      return (named.match(/\bk[A-Z]\w+/g) ?? []).flatMap((name) => {
        // Two namespaces may each have a phrase of one name.
        const meant = phrases.filter((phrase) => phrase.name === name);
        return meant.length === 0 || meant.some(filled) ? [] : `${file} leaves a blank in ${name}`;
      });
    }),
  );
}

export function unusedPhrases(sources: Sources, game: string): string[] {
  const files = codeOf(sources, game);
  const mentions = Map.groupBy(
    files.flatMap(([, code]) => code.match(/\bk[A-Z]\w+/g) ?? []),
    (name) => name,
  );
  return phrasesIn(files).flatMap(({ name }) => (mentions.get(name)?.length === 1 ? name : []));
}

/** Sentences that a screen holds itself, where a translator would not look. */
export function straySentences(sources: Sources, game: string): string[] {
  return codeOf(sources, game)
    .filter(([file]) => file.includes('/screens/') && !WORDS_FILE.test(file))
    .flatMap(([file, code]) =>
      (code.match(LITERAL) ?? []).filter((text) => SENTENCE.test(text)).map((text) => `${file}: ${text}`),
    );
}

/** Every run of three words or more in a game's words files. */
export function wordingsOf(sources: Sources, game: string): string[] {
  return codeOf(sources, game)
    .filter(([file]) => WORDS_FILE.test(file))
    .flatMap(([, code]) => code.match(LITERAL) ?? [])
    .flatMap((text) => text.match(/[A-Za-z]+(?: [A-Za-z]+){2,}/g) ?? []);
}
