// The part of the site's menu that every page starts with: the buttons in a game's slots. The sheet comes on demand.

import { render, type ComponentChild } from 'preact';
import { access } from '../access/settings';
import type { MenuKey, PageId, Place, Visit } from './page';
import { slotWords } from './slot-words';

/** One line on the title, as a button. */
export interface Offer {
  text: string;
  /** Opens that page of the sheet, or does something else. */
  press: PageId | (() => void);
}

/** The title has room for one offer: the first of these that stands. In small text the import fits by the warning. */
const OFFERS = [
  'trouble',
  'unlimited',
  'update',
  'pooled',
  'export',
  'warning',
  'import',
  'install',
] as const;
type OfferName = Exclude<(typeof OFFERS)[number], 'warning'>;

/** Less flashing is offered before the first scare: the offers above it are for those who have played. */
const WARNING: Offer = { text: slotWords.warning, press: 'picture' };

const RELOAD: Offer = { text: slotWords.notLoaded, press: () => void reloadAfresh() };

const SLOTS = { title: 'site-menu', run: 'site-menu-paused' } as const;

const offers: Partial<Record<OfferName, Offer>> = {};
let host: Omit<Visit, 'place'> | undefined;
let atTitle = false;
const titleListeners: (() => void)[] = [];
let sheet: typeof import('./sheet') | undefined;

/** Opens the sheet over the game, which is suspended until it closes. */
export async function openMenu(page?: PageId): Promise<void> {
  sheet = await import('./sheet').catch(() => undefined);
  offer('trouble', sheet ? undefined : RELOAD);
  // After an import, the page may open on a later night.
  if (host?.session.annex.waiting) await host.session.annex.arrival;
  const place = document.getElementById(SLOTS.title) ? 'title' : 'run';
  if (host?.session.open) sheet?.showSheet({ ...host, place }, page);
}

/** The flash limiter has not come, which a player who relies on it must know. */
export function offerLimiter(): void {
  offer('unlimited', { ...RELOAD, text: slotWords.noLimiter });
}

/** Hands a gamepad's press to the sheet. Answers false if that is not open. */
export const pressInSheet = (key: MenuKey) => sheet?.pressKey(key) ?? false;

/** Makes an offer on the title, or withdraws it. */
export function offer(name: OfferName, made: Offer | undefined): void {
  offers[name] = made;
  fillSlots();
}

export function SlotButton({ id, text, press }: { id: string; text: string; press?: Offer['press'] }) {
  return (
    <button
      id={id}
      type="button"
      class={`ui-button ${id}`}
      aria-haspopup={typeof press === 'function' ? undefined : 'dialog'}
      onClick={typeof press === 'function' ? press : () => void openMenu(press)}
    >
      <span class="ui-label">{text}</span>
    </button>
  );
}

function Slot({ place }: { place: Place }) {
  const standing = { ...offers, warning: access.get().warned ? undefined : WARNING };
  const fitting = OFFERS.filter((name) => place === 'title' || name === 'trouble' || name === 'unlimited');
  const first = fitting.map((name) => standing[name]).find(Boolean);
  return (
    <>
      <SlotButton id="site-options" text={slotWords.options} />
      {first === WARNING && offers.import && access.get().textPercent === 100 && (
        <SlotButton id="site-import" text={slotWords.import} press={offers.import.press} />
      )}
      {first && <SlotButton key={first.text} id="site-offer" {...first} />}
    </>
  );
}

/** What stands in each slot that a game's tree may hold, by its id. The shared boards add theirs. */
export const fillings: Record<string, () => ComponentChild> = {
  [SLOTS.title]: () => <Slot place="title" />,
  [SLOTS.run]: () => <Slot place="run" />,
  'site-card': () => <SlotButton id="open-card" text={slotWords.card} press="card" />,
};

/** To be called whenever the game's tree has been rendered. */
export function fillSlots(): void {
  for (const [id, filling] of Object.entries(fillings)) {
    const slot = document.getElementById(id);
    if (slot) render(filling(), slot);
  }
  const before = atTitle;
  atTitle = document.getElementById(SLOTS.title) !== null;
  if (atTitle && !before) for (const listener of titleListeners) listener();
}

/** Calls back now, and whenever the player comes to the title. */
export function onTitle(listener: () => void): void {
  titleListeners.push(listener);
  listener();
}

export function connectMenu(to: typeof host): void {
  host = to;
  access.subscribe(fillSlots);
}
