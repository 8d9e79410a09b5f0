import type { Board, Entry, Game } from '../../tools/board/schemas.ts';
import type { Setback } from './server';

const TICKS_PER_SECOND = 60;

const figure = (n: number) => n.toLocaleString('en');
const counted = (n: number, thing: string) => `${figure(n)} ${thing}${n === 1 ? '' : 's'}`;

/** "noAxe" as "No axe". */
export const nameOf = (id: string) =>
  id
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

function time(ticks: number): string {
  const hundredths = Math.floor((100 * ticks) / TICKS_PER_SECOND);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export const slotWords = {
  /** Afterglass has no board of its own to tell them from, and little room on its title. */
  boards: (game: string) => (game === 'afterglass' ? 'Boards' : 'Shared boards'),
  join: 'Join the boards',
  sending: 'Sending…',
  queued: 'Waiting to send',
  refused: 'Not ranked',
  rank: (rank: number, total: number) => `Rank ${figure(rank)} of ${figure(total)}`,
  bestRank: (rank: number, total: number) => `Best rank: ${figure(rank)} of ${figure(total)}`,
  pooled: 'New progress',
};

interface GameWords {
  anyDay: string;
  today: string;
  difficulty: string;
  score: string;
  scoreOf: (entry: Entry) => string;
  fateOf: (entry: Entry) => string;
  empty: string;
}

export const gameWords: Record<Game, GameWords> = {
  firelight: {
    anyDay: 'Ordinary runs',
    today: 'Tonight',
    difficulty: 'Difficulty',
    score: 'Score',
    scoreOf: ({ score }) => figure(score),
    fateOf: ({ nights }) => counted(nights, 'dawn'),
    empty: 'Nobody has seen a dawn here yet.',
  },
  candles: {
    anyDay: 'Old house',
    today: 'Tonight',
    difficulty: 'Monster',
    score: 'Time',
    scoreOf: ({ score }) => time(score),
    fateOf: () => '',
    empty: 'Nobody has put out all six here yet.',
  },
  afterglass: {
    anyDay: 'Ordinary keeps',
    today: 'Today',
    difficulty: '',
    score: 'Held',
    scoreOf: ({ score }) => counted(score, 'day'),
    fateOf: ({ outcome }) => (outcome === 'standing' ? 'and standing' : 'and fallen'),
    empty: 'No keep has been entered here yet.',
  },
};

export const boardWords = {
  which: 'Which board',
  earlierDay: 'The day before',
  laterDay: 'The day after',
  challenges: 'Challenges',
  rules: 'Version of the rules',
  terms: ({ difficulty, challenges, rules }: Board, pastRules: boolean) =>
    [
      ...[difficulty, ...challenges].filter(Boolean).map(nameOf),
      ...(pastRules ? [`Rules ${rules}`] : []),
    ].join(', '),
  fetching: 'Asking the boards… A sleeping server can take a minute to wake.',
  fetchingReplay: 'Fetching the replay…',
  retry: 'Try again',
  table: 'The board',
  columns: { rank: 'Rank', who: 'Who', watch: 'Replay' },
  you: 'you',
  watch: 'Watch',
  watchWhose: ({ initials, rank }: Entry) => `Watch ${initials}, rank ${rank}`,
  standing: (own: Entry | undefined, total: number) =>
    own ? `Your rank: ${figure(own.rank)} of ${figure(total)}.` : `${counted(total, 'player')}.`,
  top: 'Top',
  up: 'Higher',
  down: 'Lower',
  mine: 'Mine',
  join: 'Join the boards',
};

export const accountWords = {
  joinTitle: 'Join the boards',
  joinAbout:
    'No e-mail, no password. Anyone can see your initials and watch your best runs. ' +
    'Your achievements, tallies and records are kept for your other devices.',
  willEnter: (scores: number) => `${counted(scores, 'score')} from this device will be sent.`,
  initials: 'Initials',
  initialsHint: 'Up to three letters or digits, for all to see',
  join: 'Join',
  signInTitle: 'Joined on another device?',
  code: 'Recovery code',
  needCode: 'A recovery code has twenty letters and digits, in four groups.',
  signIn: 'Sign in',
  working: 'Asking the boards…',
  joinedAs: (initials: string) => `You are on the boards as ${initials}`,
  codeAbout: 'Write this code down. It is the only way in from another device, and nobody can recover it.',
  showCode: 'Show code',
  copyCode: 'Copy code',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select it instead.',
  notStored: 'This browser is not saving the code. Without it, you are signed out when you leave.',
  rename: 'Change',
  renamed: 'Changed.',
  progressTitle: 'Scores and progress',
  allSent: 'Every score has been sent.',
  waiting: (scores: number, stalled: boolean) =>
    `${counted(scores, 'score')} to send.${stalled ? ' The boards cannot take them now, so they wait here.' : ''}`,
  pooling: 'Comparing with your other devices…',
  upToDate: 'This device has all of your progress.',
  news: 'Your other devices have progress that this one lacks. Merging loads the page again.',
  merge: 'Merge it',
  compare: 'Send and compare now',
  leaveTitle: 'Leave',
  leaveAbout: 'What is on this device stays, either way.',
  signOut: 'Sign out',
  signOutQuestion: 'Sign out? You will need the recovery code to come back.',
  unsent: 'Scores that have not been sent will go to whoever joins here next.',
  erase: 'Delete everything',
  eraseQuestion: 'Delete your account, your entries and their replays from the boards? It cannot be undone.',
  erased: 'Everything has been deleted from the boards.',
  deletedElsewhere: 'Your account has been deleted from another device. What is on this one stays.',
  signedOut: 'You are signed out.',
  stay: 'No, stay',
};

export function setbackWords({ reason, message }: Setback): string {
  return reason === 'silent' || !message
    ? 'The boards did not answer. Check the network, and try again.'
    : message;
}
