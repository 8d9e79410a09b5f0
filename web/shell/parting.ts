// What one load of a page leaves for the next. It lies in the tab's history entry, since storage may be the very trouble.

export interface Parting {
  crashed?: boolean;
  /** The next visit must neither read nor change what is stored. */
  withoutSaves?: boolean;
  /** The address of a download that went wrong. */
  spoilt?: string;
  /** What the Progress page has just done. */
  outcome?: 'imported' | 'undone' | 'pooled';
}

/** What the load before this one left. */
export const parting: Readonly<Parting> = Object(history.state) as Parting;
history.replaceState(null, '');

let leaving: Parting = {};

export function leaveWord(word: Parting): void {
  leaving = { ...leaving, ...word };
  history.replaceState(leaving, '');
}

/** Changes the address bar without a load. */
export function showAddress(address: string): void {
  history.replaceState(leaving, '', address);
}
