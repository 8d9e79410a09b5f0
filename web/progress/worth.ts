// How much there is to lose, at a glance: this must not cost a start the clerk.

export type Worth = 'nothing' | 'little' | 'keeping';

/** Nights, games or days. */
const WORTH_KEEPING = 3;

interface Glance {
  tally?: { nights?: number };
  tallies?: Record<string, { played?: number } | null>;
  state?: { night?: number; calendar?: { season?: number; day?: number } };
}

function glanceAt(text: string | null): Glance {
  try {
    return Object(JSON.parse(text ?? '{}')) as Glance;
  } catch {
    return {};
  }
}

/** `read` gives a game's stored text. */
export function worthOf(read: (game: string, key: string) => string | null): Worth {
  const tallies = Object.values(glanceAt(read('candles', 'profile')).tallies ?? {});
  const daysIn = (slot: string) => {
    const { season = 1, day = 0 } = glanceAt(read('afterglass', slot)).state?.calendar ?? {};
    return season > 1 ? WORTH_KEEPING : day;
  };
  const amounts = [
    glanceAt(read('firelight', 'profile')).tally?.nights,
    glanceAt(read('firelight', 'run')).state?.night,
    tallies.reduce((games, tally) => games + (tally?.played ?? 0), 0),
    read('candles', 'game') ? 1 : 0,
    ...['slot1', 'slot2', 'slot3'].map(daysIn),
  ];
  const most = Math.max(...amounts.map((amount) => Number(amount) || 0));
  if (most >= WORTH_KEEPING) return 'keeping';
  return most > 0 ? 'little' : 'nothing';
}
