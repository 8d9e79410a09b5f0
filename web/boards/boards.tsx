// The shared boards while a game is played: its slots, its records, and the sending. It comes once the page is up.

import type { ComponentChild } from 'preact';
import type { Records } from '../../tools/board/schemas.ts';
import { fillings, fillSlots, offer, onTitle, openMenu, SlotButton } from '../menu/menu';
import { own } from '../progress/start';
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
  const { score, own: best, total, board } = fate.receipt;
  if (!best) return button(slotWords.refused, 'account');
  return button((best.score === score ? slotWords.rank : slotWords.bestRank)(best.rank, total), () => {
    opening.view = { board, turn: { own: true } };
    void openMenu('boards');
  });
}

/** No viewer has a slot, so one that is filled shows that the player has left it. */
function comingBack(filling: ComponentChild): ComponentChild {
  if (opening.watching) void openMenu('boards');
  opening.watching = false;
  return filling;
}

export function start(): void {
  fillings['site-boards'] = () =>
    comingBack(<SlotButton id="open-boards" text={slotWords.boards(own.name)} press="boards" />);
  fillings['site-rank'] = () => comingBack(<Rank />);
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
    const fate = deliveries.get().fates.get(latest.parcel?.key ?? '');
    if (fate && 'receipt' in fate) opening.view ??= { board: fate.receipt.board, turn: {} };
    recordsAskedAt = -Infinity;
    fillSlots();
  });
  addEventListener('online', followRun);
  fillSlots();
  void send();
  onTitle(poolQuietly);
}
