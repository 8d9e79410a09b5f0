// Empties the outbox, in the background. The server enters a run once however often it comes, so whatever is in
// doubt is simply sent again.

import type { Receipt } from '../../tools/board/schemas.ts';
import { account } from './account';
import { outbox } from './outbox';
import { server, Setback } from './server';
import { latest, type Parcel } from './start';
import { worthKeeping } from './thinning';
import { Watched } from './watched';

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 300_000;
/** To send these again would change nothing. */
const FINAL: Setback['reason'][] = ['unranked', 'taken', 'removed', 'tooLarge'];
/** These are no reason for the other parcels to wait. */
const ITS_OWN: Setback['reason'][] = ['newer', 'early', 'fault'];

export type Fate = { receipt: Receipt } | { refusal: string };

export interface Deliveries {
  waiting: number;
  /** The last try failed. */
  stalled: boolean;
  /** Of this visit's parcels, by key, oldest first. */
  fates: ReadonlyMap<string, Fate>;
}

export const deliveries = /* @__PURE__ */ new Watched<Deliveries>({
  waiting: 0,
  stalled: false,
  fates: new Map(),
});

const tell = (news: Partial<Deliveries>) => deliveries.set({ ...deliveries.get(), ...news });

let round: Promise<void> = Promise.resolve();
let waitMs = FIRST_WAIT_MS;
let timer: ReturnType<typeof setTimeout> | undefined;

async function undelivered(): Promise<Parcel[]> {
  const { parcel } = latest;
  const parcels = await outbox.all();
  const { fates } = deliveries.get();
  await outbox.drop(parcels.filter(({ key }) => fates.has(key)));
  const others = parcels.filter(({ key }) => key !== parcel?.key);
  return [...(parcel ? [parcel] : []), ...others].filter(({ key }) => !fates.has(key));
}

/** Answers with the setback, if it is to be tried again. */
async function deliver(code: string, parcel: Parcel): Promise<Setback | undefined> {
  let fate: Fate;
  try {
    fate = { receipt: await server.enter(code, parcel.replay) };
  } catch (thrown) {
    if (!(thrown instanceof Setback)) throw thrown;
    if (!FINAL.includes(thrown.reason)) return thrown;
    fate = { refusal: thrown.message };
  }
  await outbox.drop([parcel]);
  const { waiting, fates } = deliveries.get();
  if (code === account.get()?.code)
    tell({ waiting: waiting - 1, stalled: false, fates: new Map(fates).set(parcel.key, fate) });
  return undefined;
}

async function goRound(): Promise<void> {
  clearTimeout(timer);
  const all = await undelivered();
  const worthy = account.get() ? all : worthKeeping(all);
  const parcels = all.filter((parcel) => parcel === latest.parcel || worthy.includes(parcel));
  await outbox.drop(all.filter((parcel) => !parcels.includes(parcel)));
  tell({ waiting: parcels.length });

  let setback: Setback | undefined;
  for (const parcel of parcels) {
    const code = account.get()?.code;
    if (!code) break;
    const met = await deliver(code, parcel);
    setback = met ?? setback;
    if (met && !ITS_OWN.includes(met.reason)) break;
  }
  tell({ stalled: setback !== undefined });
  if (setback) timer = setTimeout(() => void send(), Math.max(setback.waitMs, waitMs * (1 + Math.random())));
  waitMs = setback ? Math.min(2 * waitMs, LONGEST_WAIT_MS) : FIRST_WAIT_MS;
}

/** Goes through the outbox once more, after any round that is under way. */
export const send = () => (round = round.then(goRound));

/** For an account that is gone: nothing that it played is sent to the next. */
export async function forgetRuns(): Promise<void> {
  latest.parcel = undefined;
  await outbox.drop(await outbox.all());
  tell({ waiting: 0 });
}

/** What the server told one account says nothing of the next. */
export const forgetFates = () => tell({ stalled: false, fates: new Map() });
