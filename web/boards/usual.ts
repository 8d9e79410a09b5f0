// What the player has chosen before, for the boards to start from.

import type { Game } from '../../tools/board/schemas.ts';
import { prefixOf } from '../shell/prefix';
import { GameStorage } from '../shell/storage';

interface Profile {
  initials?: unknown;
  persona?: unknown;
  settings?: { difficulty?: unknown } | null;
}

/** A newcomer's, where that is not the first. */
const GENTLEST = 'pathfinder';

function profileOf(game: Game): Profile {
  try {
    return { ...(JSON.parse(new GameStorage(prefixOf(game)).latest('profile') ?? '') as Profile) };
  } catch {
    return {};
  }
}

/** As last signed in Firelight. */
export const usualInitials = () => /^[A-Z0-9]{1,3}$/.exec(String(profileOf('firelight').initials))?.[0] ?? '';

export function usualDifficulty(game: Game, known: string[]): string {
  const { settings, persona = GENTLEST } = profileOf(game);
  return known.find((each) => each === (settings?.difficulty ?? persona)) ?? known[0] ?? '';
}
