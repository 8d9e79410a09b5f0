// A player may never join, so until then the outbox keeps only what could rank.

import type { Parcel } from './start';

const MOST_DAILY = 30;
const DAWNS_GONE_ON_FROM = 4;

/** As much of the three games' replays as tells their boards and scores apart. */
interface Entered {
  game: string;
  rules: number;
  seed?: string;
  difficulty?: string;
  challenges?: string[];
  commands?: { command: string }[];
  persona?: string;
  house?: string;
  daily?: string;
  verdict?: { outcome: string; score: number; ticks: number };
  state?: { calendar: { elapsed: number } };
}

/** Firelight's daily seed has the date in its upper half. */
const dayOfSeed = (seed = '0') => /^20\d{6}$/.exec(String(BigInt(seed) >> 32n))?.[0];

function standingOf({ replay }: Parcel) {
  const { game, rules, difficulty, challenges, persona, verdict, commands, ...rest } = JSON.parse(
    replay,
  ) as Entered;
  const day = rest.house || rest.daily || dayOfSeed(rest.seed);
  const goneOn = commands?.filter(({ command }) => command === 'goOn').length;
  return {
    board: JSON.stringify([game, rules, difficulty, challenges, persona, day]),
    daily: Boolean(day),
    merit: verdict
      ? game === 'candles'
        ? -verdict.ticks
        : verdict.score
      : (rest.state?.calendar.elapsed ?? 0),
    finished: verdict?.outcome === 'dawn' && goneOn === DAWNS_GONE_ON_FROM,
  };
}

/** Of parcels that are newest first, those to keep: each board's best and its best finish, of the latest days. */
export function worthKeeping(parcels: Parcel[]): Parcel[] {
  const standings = parcels.flatMap((parcel) => {
    try {
      return [{ parcel, ...standingOf(parcel) }];
    } catch {
      return []; // The server could not read it either.
    }
  });
  const best = standings.filter((one, place) =>
    standings.every((other, otherPlace) => {
      const ahead = other.merit > one.merit || (other.merit === one.merit && otherPlace < place);
      return other.board !== one.board || !ahead || (one.finished && !other.finished);
    }),
  );
  let dailies = 0;
  return best.filter(({ daily }) => !daily || (dailies += 1) <= MOST_DAILY).map(({ parcel }) => parcel);
}
