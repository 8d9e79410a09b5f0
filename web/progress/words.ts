import type { Entry, GameName, Owner, Refusal, Shelf, Sum, Unread } from './review';

const dateOf = (at: number) => new Date(at).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
const capital = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

export const titles: Record<Owner, string> = {
  firelight: 'Firelight',
  candles: 'Candles',
  afterglass: 'Afterglass',
  site: 'Options',
};

export const outcomes = {
  imported: 'The import is done, and saved in this browser.',
  pooled: 'Your progress is merged. Options > Progress can undo that.',
  undone: 'The import has been undone.',
};

export const exporting = {
  title: 'Export',
  about: 'One file holds all three games: your runs, keeps, scores and options.',
  advice:
    'Your progress is only in this browser, which may clear it. Safari does after a week away, unless you install the games.',
  putOff: 'Not now',
  download: 'Download a file',
  copy: 'Copy as text',
  working: 'Packing your progress…',
  downloaded: (name: string) => `Look for ${name} in your downloads.`,
  copied: 'Copied. Paste it somewhere safe, such as a mail to yourself.',
  notCopied: 'Select all of this text, and copy it.',
  partial: (done: string) =>
    `${done} This browser would not give up all that it has stored, so some progress may be missing from it.`,
  text: 'Your progress as text',
  fileName: (date: string) => `firelight-progress-${date}.txt`,
};

export const importing = {
  title: 'Import',
  about: 'It adds to what you have here. You see what will change first.',
  choose: 'Choose a file',
  paste: 'Paste exported text here, or choose a file',
  check: 'Read the text',
  working: 'Reading…',
};

export const reference = {
  title: 'Played the original Firelight?',
  about: 'You can bring its scores, achievements, tally, records and settings, but not a run.',
  steps: [
    'On a computer, open the original in the browser that you played it in.',
    'Press F12 and choose Console. On a Mac, turn on the developer tools and open the console from the menu.',
    'Type this line and press Enter. It copies what that game has stored.',
  ],
  line: 'copy(JSON.stringify(localStorage))',
  lastStep: 'Paste it into the box above.',
};

export const undoing = {
  title: 'Your last import',
  at: (at: number) => `You imported on ${dateOf(at)}.`,
  undo: 'Undo the import',
  loses: (owner: Owner) =>
    owner === 'site'
      ? 'You have changed options since. Undoing the import takes those changes back too.'
      : `You have played or changed ${titles[owner]} since. Undoing the import loses that.`,
  exportFirst: 'To keep it, export first.',
  confirm: 'Undo and lose it',
  cancel: 'Keep it',
  working: 'Undoing…',
};

/** For one game's own file. */
export const strays: Record<GameName, Record<'save' | 'replay', string>> = {
  firelight: {
    save: 'This is one saved run of Firelight. Watch it from Replays, on Firelight’s title. To play on, use Export on the device that it came from.',
    replay: 'This is a replay of Firelight. Watch it from Replays, on Firelight’s title.',
  },
  candles: {
    save: 'This is one saved game of Candles. Watch it with “Open a replay” in Candles. To play on, use Export on the device that it came from.',
    replay: 'This is a replay of Candles. Watch it with “Open a replay” in Candles.',
  },
  afterglass: {
    save: 'This is one keep of Afterglass. Open it with “Load a file”, among Afterglass’s saves.',
    replay: 'This is a replay of Afterglass. Open it with “Load a file”, among Afterglass’s saves.',
  },
};

export const refusals: Record<Refusal['reason'], (cause: string) => string> = {
  invalid: (cause) => `That cannot be used, since ${cause}. Nothing has changed.`,
  newer: () => 'A newer version of the games wrote this. Update them and try again. Nothing has changed.',
  unreadable: () => 'The browser could not read that file. Nothing has changed.',
  download: (cause) =>
    `This part of the game did not arrive. Check your connection and try again. (${cause})`,
  full: () => 'This browser’s storage is too full for that. Nothing has changed.',
  blocked: () => 'This browser is not letting the games store that. Nothing has changed.',
  overtaken: () =>
    'A game has just started in another tab, so nothing was changed. Close that tab, and try again.',
  halfDone: () => 'Storage failed part of the way through. Load the page again to put everything back.',
  fault: (cause) => `That went wrong, and nothing has changed. (${cause})`,
};

export const previewing = {
  title: 'Before you import',
  exportedAt: (at: number) => `This was exported on ${dateOf(at)}.`,
  fromReference: 'This is from the original Firelight.',
  nothingNew: 'It holds nothing that can be added to what you have here.',
  nothingPicked: 'With these choices, nothing would change.',
  moved: 'Another tab has just saved. Check your choices again.',
  absent: 'It holds no progress in this game.',
  offered: 'In the file',
  gained: 'New here',
  keeping: { on: 'Keep', off: 'Drop' },
  allGames: 'All three games',
  settings: 'Your options differ',
  settingsHint: 'These are the settings, with the access options and keys.',
  referenceSettingsHint: 'These are the scares, the music, and the last difficulty and challenge.',
  here: 'Keep mine',
  offer: 'Use the file’s',
  confirm: 'Import',
  cancel: 'Cancel',
  working: 'Importing…',
  restarts: 'The page starts again, and other open games stop. You can undo it afterwards.',
  pickMore: (room: number) => `Choose ${room} of these to go on.`,
};

export const sums: Record<Sum['of'], string> = {
  scores: 'Top scores',
  achievements: 'Achievements',
  records: 'Five-night records',
  nights: 'Nights played',
  games: 'Games played',
  bestTimes: 'Best times',
};

export const crowded: Record<Shelf['of'], (room: number) => string> = {
  run: () => 'Only one can be under way. Which do you keep?',
  replay: () => 'Only one replay is kept. Which do you keep?',
  keep: (room) => `There are more keeps than slots. Choose ${room} to keep.`,
};

export const sides = { here: 'From this browser', offer: 'From the file' };

export const fates: Record<Entry['fate'], string> = {
  stays: 'Stays here',
  comes: 'Will be added',
  known: 'You have this, or a later copy',
  overtaken: 'A later copy replaces it',
  dropped: 'Will not be kept',
};

export function describe({ game, of }: Shelf, entry: Entry): string {
  const { chapter, day, score, over } = entry;
  const [mode, time] = [capital(entry.mode), clock(entry.seconds)];
  if (game === 'afterglass') {
    const standing = over ? 'lost' : `${score} living`;
    return `${mode ? `The keep of ${mode}` : 'A keep'}: season ${chapter}, day ${day}, ${standing}`;
  }
  if (game === 'candles')
    return `${of === 'replay' ? 'Replay' : 'Game'} against the ${mode}: ${time}, candles out: ${score}`;
  if (of === 'replay') return `Replay on ${mode}: ${time}, score ${score}`;
  return `${over ? 'Ended run' : 'Run'} on ${mode}: night ${chapter}, score ${score}`;
}

export function unreadWords({ side, why }: Unread): string {
  if (side === 'here') return 'A newer version saved part of this here. That part is left as it is.';
  return why === 'newer'
    ? 'Part of this needs a newer version, and is left out. Keep the file, and import it again after an update.'
    : 'Part of this is damaged in the file, and is left out.';
}
