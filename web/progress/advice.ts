// What the title offers: to import where there is nothing, and to export where there is something to lose.

import { offer, onTitle, openMenu } from '../menu/menu';
import { leaveWord, parting, showAddress, type Parting } from '../shell/parting';
import { GameStorage } from '../shell/storage';
import { deviceNote, keepDeviceNote } from './device';
import { offerWords } from './offer-words';
import { own } from './start';
import { worthOf } from './worth';

const DAY_MS = 86_400_000;
/** How long the title keeps quiet after an export, or after the player has put one off. */
const QUIET_MS = 30 * DAY_MS;

/** A link to a house, a monster or a scene would lead past what has been imported. */
const LASTING_OPTIONS = ['test', 'redraw', 'dev'];

export type Outcome = NonNullable<Parting['outcome']>;

export const advice: {
  /** No game has been played in this browser. */
  empty: boolean;
  /** The title suggests an export. */
  due: boolean;
  /** What was done just before this page was loaded. */
  outcome?: Outcome;
} = { empty: false, due: false };

let askedToPersist = false;

/** The browser may say no, and Safari may clear storage whatever it says, so the answer changes nothing. */
async function askToPersist(): Promise<void> {
  if (askedToPersist) return;
  askedToPersist = true;
  if (!(await navigator.storage.persisted())) await navigator.storage.persist();
}

function advise(): void {
  const worth = worthOf((game, key) =>
    (game === own.name ? own.storage : new GameStorage(own.prefixOf(game))).latest(key),
  );
  advice.empty = worth === 'nothing';
  advice.due = worth === 'keeping' && !(Math.abs(Date.now() - deviceNote().advised_at) < QUIET_MS);
  offer('import', advice.empty ? { text: offerWords.import, press: 'progress' } : undefined);
  offer('export', advice.due ? { text: offerWords.export, press: 'progress' } : undefined);
  if (advice.due) askToPersist().catch(() => undefined);
}

export function quietAdvice(): void {
  keepDeviceNote({ advised_at: Date.now() });
  advise();
}

/** The games read storage only as they start. */
export function announceAfterReload(outcome: Outcome): void {
  const lasting = [...new URLSearchParams(location.search)].filter(([name]) =>
    LASTING_OPTIONS.includes(name),
  );
  const query = new URLSearchParams(lasting).toString();
  leaveWord({ outcome });
  showAddress(location.pathname + (query && `?${query}`));
  location.reload();
}

export function startAdvice(): void {
  onTitle(advise);
  advice.outcome = parting.outcome;
  if (!advice.outcome) return;
  askToPersist().catch(() => undefined);
  void openMenu(advice.outcome === 'pooled' ? 'account' : 'progress');
}
