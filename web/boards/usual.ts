// What the player has chosen before, for the boards to start from.

import type { Board, Catalogue, Game } from '../../tools/board/schemas.ts';
import { isDate } from '../shell/calendar';
import { prefixOf } from '../shell/prefix';
import { GameStorage } from '../shell/storage';

interface Profile {
  initials?: unknown;
  persona?: unknown;
  settings?: { difficulty?: unknown } | null;
}

/** As Candles lists its monsters. */
const GENTLEST_FIRST = ['pathfinder', 'brute', 'hound', 'stalker', 'warden', 'classic', 'nightmare'];

function profileOf(game: Game): Profile {
  try {
    return { ...(JSON.parse(new GameStorage(prefixOf(game)).latest('profile') ?? '') as Profile) };
  } catch {
    return {};
  }
}

/** The box on Firelight's end screens, for its own board. */
export const SIGNATURE = 'initials';
export const signatureBox = () => document.querySelector<HTMLInputElement>(`input#${SIGNATURE}`);

/** As they are being signed in Firelight, or last were. */
export const usualInitials = () =>
  /^[A-Z0-9]{1,3}$/.exec(signatureBox()?.value || String(profileOf('firelight').initials))?.[0] ?? '';

export const inUsualOrder = (difficulties: string[]) =>
  [...difficulties].sort((a, b) => GENTLEST_FIRST.indexOf(a) - GENTLEST_FIRST.indexOf(b));

/** That of the difficulty, the monster and the house that are chosen. */
export function usualBoard(game: Game, { rules, difficulties }: Catalogue[Game]): Board {
  const { settings, persona } = profileOf(game);
  const chosen = difficulties.find((each) => each === (settings?.difficulty ?? persona));
  const house = new URLSearchParams(location.search).get('house') ?? '';
  const day = game === 'candles' && isDate(house) ? house : '';
  return { game, rules, difficulty: chosen ?? inUsualOrder(difficulties)[0] ?? '', challenges: [], day };
}
