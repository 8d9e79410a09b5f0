// Which layer may include which: docs/architecture.md gives the reasons.

import { includedFiles, includedNames, reachedFrom, type Sources } from './includes.ts';

const ENGINE = ['engine/pixels', 'engine/mesh', 'engine/gl', 'engine/synth', 'engine/ui', 'engine/platform'];
const GAME = [
  'game/rules',
  'game/minds',
  'game/records',
  'game/bots',
  'game/gamenet',
  'game/view',
  'game/sound',
  'game/screens',
];

/** What each layer may include besides itself and core. `game` stands for the file's own game. */
const MAY_INCLUDE = new Map<string, string[]>([
  ['core', []],
  ['engine/pixels', []],
  ['engine/mesh', []],
  ['engine/gl', ['engine/pixels', 'engine/mesh']],
  ['engine/synth', []],
  ['engine/ui', []],
  ['engine/platform', ['engine/ui']],
  ['game/rules', []],
  ['game/minds', ['game/rules']],
  ['game/records', ['game/rules', 'game/minds', 'game/bots']],
  ['game/bots', ['game/rules']],
  ['game/gamenet', ['game/rules', 'game/minds']],
  ['game/trials', ['game/rules', 'game/minds', 'game/bots', 'game/records', 'game/gamenet']],
  ['game/stress', ['game/rules', 'game/records', 'game/bots']],
  ['game/view', ['game/rules', 'engine/pixels', 'engine/mesh']],
  ['game/sound', ['game/rules', 'engine/synth']],
  ['game/screens', ['game/rules', 'game/minds', 'engine/ui']],
  ['game/app', [...GAME, 'game/trials', ...ENGINE.filter((layer) => layer !== 'engine/gl')]],
  ['game/main.cpp', ['game/app', ...GAME, ...ENGINE]],
  ['clerk', ['game/rules', 'game/records']],
  ['referee', ['game/rules', 'game/records', 'clerk']],
]);

/** These alone may include more than one game. */
const ABOVE_THE_GAMES = ['clerk', 'referee'];

/** What the games store outside their records, which the clerk reads too. */
const STORED_BY_APPS = [
  'src/candles/app/profile.hpp',
  'src/afterglass/app/preferences_file.hpp',
  'src/afterglass/screens/preferences.hpp',
];

/** These know only what a player could, so that none can give away who is really at the door. */
const PERCEIVING_LAYERS = ['game/minds', 'game/bots', 'game/view', 'game/sound', 'game/screens'];

const VIEW_GL = /^src\/[^/]+\/view\/gl\//;
const BROWSER_HEADER = /^(SDL|GLES|emscripten)/;
const BROWSER_FILE =
  /^src\/(engine\/gl\/|engine\/platform\/browser\/|[^/]+\/view\/gl\/|[^/]+\/sound\/worklet\/|[^/]+\/gamenet\/worker\/browser\/|[^/]+\/main\.cpp)/;

/** What the first download does not hold. Only its own folder, and the module made of it, may include it. */
const ON_DEMAND = [
  { folder: /^src\/[^/]+\/view\/later\// },
  { folder: /^src\/[^/]+\/sound\/bank\/later\//, module: /\/sound\/worklet\/later_cues\.cpp$/ },
];

function placeOf(file: string): { layer: string; game?: string } {
  const [root = '', top = '', part = ''] = file.split('/');
  if (root !== 'src') return { layer: root };
  if (top === 'core' || ABOVE_THE_GAMES.includes(top)) return { layer: top };
  return top === 'engine' ? { layer: `engine/${part}` } : { layer: `game/${part}`, game: top };
}

function mayInclude(file: string, included: string): boolean {
  const [from, to] = [placeOf(file), placeOf(included)];
  const later = ON_DEMAND.find(({ folder }) => folder.test(included));
  if (later && !later.folder.test(file) && !later.module?.test(file)) return false;
  if (from.layer === 'clerk' && STORED_BY_APPS.includes(included)) return true;
  if (to.game && to.game !== from.game && !ABOVE_THE_GAMES.includes(from.layer)) return false;
  // A view's own GL is for main.cpp alone, so that the rest of the game builds natively.
  if (VIEW_GL.test(included)) return VIEW_GL.test(file) || from.layer === 'game/main.cpp';
  if (VIEW_GL.test(file) && to.layer === 'engine/gl') return true;
  return ['core', from.layer, ...(MAY_INCLUDE.get(from.layer) ?? [])].includes(to.layer);
}

function faultsIn(sources: Sources, file: string): string[] {
  const { layer, game = '' } = placeOf(file);
  if (!MAY_INCLUDE.has(layer)) return [`${file} is in no known layer`];

  const crossings = includedFiles(sources, file).filter((included) => !mayInclude(file, included));
  const browserHeaders = includedNames(sources, file).filter((name) => BROWSER_HEADER.test(name));
  const chainToState = reachedFrom(sources, file).get(`src/${game}/rules/state.hpp`);
  return [
    ...crossings.map((included) => `${file} may not include ${included}`),
    ...(BROWSER_FILE.test(file) ? [] : browserHeaders.map((name) => `${file} may not include ${name}`)),
    ...(chainToState && PERCEIVING_LAYERS.includes(layer)
      ? [`State leaks: ${chainToState.join(' -> ')}`]
      : []),
  ];
}

/** One line for each include under src/ that crosses a layer the wrong way. */
export function layerFaults(sources: Sources): string[] {
  return [...sources.keys()]
    .filter((file) => file.startsWith('src/'))
    .flatMap((file) => faultsIn(sources, file));
}
