// Export, preview, import and undo, without their page.

import clerkUrl from '@wasm/clerk.wasm?url';
import { downloadWasm } from '../shell/download';
import { announceAfterReload, type Outcome } from './advice';
import { Clerk } from './clerk';
import { keepDeviceNote } from './device';
import { gather } from './gather';
import { Refusal, type Picks, type Reading, type Review } from './review';
import { own } from './start';
import { BrowserStores, libraryKey, placeOf, type Texts } from './stores';
import type { Bytes } from './trays';
import { asOnlyWriter, journalOf } from './writing';

export interface Preview extends Reading {
  offer: Bytes;
  /** All that is stored here could be read. */
  whole: boolean;
}

let clerk: Promise<Clerk> | undefined;

/** After a failure the next call tries again. */
export function fetchClerk(): Promise<Clerk> {
  return (clerk ??= downloadWasm({ url: clerkUrl, bytes: WASM_BYTES.clerk }, () => undefined).then(
    (module) => new Clerk(module),
    (thrown: unknown) => {
      clerk = undefined;
      throw new Refusal('download', thrown instanceof Error ? thrown.message : '');
    },
  ));
}

export async function exportLetter(): Promise<{ letter: string; whole: boolean }> {
  const clerk = await fetchClerk();
  keepDeviceNote();
  const { device, whole } = await gather(await clerk.keys());
  return { letter: await clerk.letterFrom(device), whole };
}

async function read(offer: Bytes, picks: Picks): Promise<Preview> {
  const clerk = await fetchClerk();
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const { device, whole } = await gather(await clerk.keys());
  return { offer, whole, ...(await clerk.review(offer, device, { ...picks, calm })) };
}

/** It writes nothing. */
export async function preview(handedIn: Bytes): Promise<Preview> {
  return read(await (await fetchClerk()).open(handedIn), {});
}

/** An older spare copy, or an older text in the game's shelter, must not outlive the file. */
function textsFor({ writes }: Review): Texts {
  const texts: Texts = new Map();
  for (const { key, text, spared } of writes) {
    const { owner, name } = placeOf(key);
    texts.set(key, text || null);
    if (spared) texts.set(`${key}.spare`, null);
    if (spared && owner !== 'site') texts.set(libraryKey(owner, `unsaved:${name}`), null);
  }
  return texts;
}

async function writeSpares({ writes }: Review): Promise<void> {
  const spares = writes
    .filter(({ spared }) => spared)
    .map(({ key, text }) => [`${key}.spare`, text] as const);
  await new BrowserStores(own.prefixOf).write(new Map(spares)).catch(() => undefined); // as many as fit
}

const choicesIn = ({ shelves }: Review) =>
  shelves.flatMap(({ crowded, entries }) => (crowded ? entries.map(({ id }) => id) : [])).join();

/**
 * Imports, and loads the page again. It answers with a new preview instead if there is nothing to write, or
 * if another tab's last save has changed what there is to choose from.
 */
export async function importProgress(
  shown: Preview,
  picks: Picks,
  outcome: Outcome = 'imported',
): Promise<Preview | undefined> {
  let now = shown;
  const written = await asOnlyWriter(own, async (journal) => {
    keepDeviceNote();
    now = await read(shown.offer, picks);
    if (!now.whole) throw new Refusal('blocked');
    if (choicesIn(now.review) !== choicesIn(shown.review) || now.review.writes.length === 0) return false;
    await journal.write(textsFor(now.review));
    await writeSpares(now.review);
    return true;
  });
  if (!written) return now;
  keepDeviceNote({ advised_at: Date.now() });
  announceAfterReload(outcome);
  return undefined;
}

export const lastImport = () => journalOf(own.prefixOf).lastImport();

/** It undoes and loads the page again, unless that would lose more than the player was told. */
export async function undoImport(toldOf: string[]): Promise<boolean> {
  const undone = await asOnlyWriter(own, async (journal) => {
    const last = await lastImport();
    if (!last?.changedSince.every((owner) => toldOf.includes(owner))) return false;
    await journal.undo();
    return true;
  });
  if (undone) announceAfterReload('undone');
  return undone;
}
