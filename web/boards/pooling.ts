// Achievements, tallies and records, pooled with the account's other devices.

import { offer } from '../menu/menu';
import { keepDeviceNote } from '../progress/device';
import { gather } from '../progress/gather';
import { fetchClerk, importProgress, preview } from '../progress/travel';
import type { Bytes } from '../progress/trays';
import { account } from './account';
import { server } from './server';
import { slotWords } from './words';

const POOLED_KEYS = /:(profile|ledger)(\.spare)?$/;
const PICKS = { settings: 'here' } as const;

/**
 * Sends this device's share. It answers with the pool if that holds something new here. Nothing stored is
 * changed, since a game reads its profile only as it starts.
 */
export async function poolProgress(): Promise<Bytes | undefined> {
  const code = account.get()?.code;
  if (!code) return undefined;
  const clerk = await fetchClerk();
  const keys = (await clerk.keys()).filter((key) => POOLED_KEYS.test(key));
  keepDeviceNote();
  const { progress } = await server.pool(code, await clerk.shareOf((await gather(keys)).device));
  const pool = new TextEncoder().encode(progress);
  const { review } = await clerk.review(pool, (await gather(keys)).device, PICKS);
  const news = account.get()?.code === code && review.sums.some(({ gained }) => gained > 0);
  offer('pooled', news ? { text: slotWords.pooled, press: 'account' } : undefined);
  return news ? pool : undefined;
}

/** Imports it, with the usual undo, and loads the page again. Answers false if there was nothing to write. */
export async function bringIn(pool: Bytes): Promise<boolean> {
  return (await importProgress(await preview(pool), PICKS, 'pooled')) === undefined;
}
