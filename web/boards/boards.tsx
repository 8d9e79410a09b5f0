// The shared boards while a game is played: its slots, its records, and the sending. It comes once the page is up.

import type { Records } from '../../tools/board/schemas.ts';
import { fillings, fillSlots, offer, onTitle, openMenu, SlotButton } from '../menu/menu';
import { account, followAccount } from './account';
import { deliveries, forgetFates, send } from './courier';
import { opening } from './opening';
import { poolProgress } from './pooling';
import { server } from './server';
import { latest } from './start';
import { slotWords } from './words';

const RECORDS_LAST_MS = 60_000;

let records: Records['records'] = [];
let recordsAskedAt = -Infinity;
let pooling: 'idle' | 'busy' | 'again' = 'idle';

/** It answers at once with what it has. Only the challenge screen asks, so only that fetches. */
export function bestOf(contest: string) {
  if (performance.now() - recordsAskedAt > RECORDS_LAST_MS) {
    recordsAskedAt = performance.now();
    server.records().then(
      (answer) => (records = answer.records),
      () => undefined,
    );
  }
  return records.find((record) => record.contest === contest);
}

/** A failure needs no retry of its own, since the next share holds all that this one did. */
function poolQuietly(): void {
  const idle = pooling === 'idle';
  pooling = idle ? 'busy' : 'again';
  if (!idle) return;
  void poolProgress()
    .catch(() => undefined)
    .then(() => {
      const again = pooling === 'again';
      pooling = 'idle';
      if (again) poolQuietly();
    });
}

/** A run has come to a score, or to its end. */
export function followRun(): void {
  fillSlots();
  void send();
  poolQuietly();
}

function Rank() {
  if (!latest.parcel) return null;
  const { fates, stalled } = deliveries.get();
  const fate = fates.get(latest.parcel.key);
  const button = (text: string, press: Parameters<typeof SlotButton>[0]['press']) => (
    <SlotButton id="open-rank" text={text} press={press} />
  );
  if (!account.get()) return button(slotWords.join, 'account');
  if (!fate) return button(stalled ? slotWords.queued : slotWords.sending, 'account');
  if ('refusal' in fate) return button(slotWords.refused, 'account');
  const { score, own, total, board } = fate.receipt;
  if (!own) return button(slotWords.refused, 'account');
  return button((own.score === score ? slotWords.rank : slotWords.bestRank)(own.rank, total), () => {
    Object.assign(opening, { board, own: true });
    void openMenu('boards');
  });
}

export function start(): void {
  fillings['site-boards'] = () => <SlotButton id="open-boards" text={slotWords.boards} press="boards" />;
  fillings['site-rank'] = () => <Rank />;
  followAccount();
  let code = account.get()?.code;
  account.subscribe(() => {
    if (code === account.get()?.code) return;
    code = account.get()?.code;
    offer('pooled', undefined);
    forgetFates();
    void send();
  });
  deliveries.subscribe(() => {
    recordsAskedAt = -Infinity;
    fillSlots();
  });
  addEventListener('online', followRun);
  fillSlots();
  void send();
  onTitle(poolQuietly);
}
