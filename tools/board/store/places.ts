// How boards are named, and how their entries sort.

import type { ObjectId } from 'mongodb';
import type { Ruling } from '../referee/referee.ts';
import type { Board } from '../schemas.ts';
import type { Result } from './database.ts';

const MOST_MERIT = 2 ** 31 - 1;

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/** As in "firelight/2/hard-noAxe/2026-12-31". */
export const nameOf = ({ game, rules, difficulty, challenges, day }: Board) =>
  [game, rules, [difficulty, ...challenges].join('-'), day].join('/');

export function partsOf(name: string): { rules: number; contest: string } {
  const [, rules, contest = ''] = name.split('/');
  return { rules: Number(rules), contest };
}

/** The names of the boards under a game, or under one version of its rules. '0' sorts just after '/'. */
export const namesUnder = (...parts: (string | number)[]) => ({
  $gt: `${parts.join('/')}/`,
  $lt: `${parts.join('/')}0`,
});

export const entryIdOf = (board: string, account: ObjectId) => `${board} ${account.toHexString()}`;

/** Lower is better. */
export const meritOf = ({ game }: Board, score: number) => (game === 'candles' ? score : MOST_MERIT - score);

/** The places that have this merit. */
export const placesWith = (merit: number) => ({ $gte: hex(merit, 8), $lt: hex(merit + 1, 8) });

/** A place is a text that sorts by merit, and then the earlier first. It is also the cursor of a page. */
export function resultOf(ruling: Omit<Ruling, 'replay'>, at: number): Result {
  const { board, score, outcome, nights, finished, hash } = ruling;
  const merit = meritOf(board, score);
  return {
    run: `${board.game}-${board.rules}-${hash}`,
    merit,
    place: hex(merit, 8) + hex(at, 12) + hash,
    score,
    outcome,
    nights,
    at,
    ...(finished && !board.day ? { contends: nameOf(board) } : {}),
  };
}
