// What goes over the wire. These check requests, make the OpenAPI description, and give the page its types.

import Type, { type Static, type TProperties } from 'typebox';
import { STATUS, type Reason } from './refusal.ts';

export const exactly = <Properties extends TProperties>(properties: Properties) =>
  Type.Object(properties, { additionalProperties: false });

const described = (description: string) => Type.String({ description });

export const Game = Type.Enum(['firelight', 'candles', 'afterglass']);
export type Game = Static<typeof Game>;

export const Initials = Type.String({ pattern: '^([A-Z0-9]{1,3}|[?]{3})$' });
export const EntryId = Type.String({ pattern: '^[a-z]{1,20}-\\d{1,9}-[0-9a-f]{16}$' });
export const Cursor = Type.String({ pattern: '^[0-9a-f]{36}$' });

export const Board = exactly({
  game: Game,
  rules: Type.Integer(),
  difficulty: described('In Candles, the monster. Empty in Afterglass'),
  challenges: Type.Array(Type.String()),
  day: described('YYYY-MM-DD for a daily seed, house or keep, or else empty'),
});
export type Board = Static<typeof Board>;

export const Entry = exactly({
  id: EntryId,
  rank: Type.Integer({ description: 'One more than the number of better scores, so equal scores share it' }),
  initials: Type.String(),
  score: Type.Integer({
    description: 'Points; in Candles, the ticks of 1/60 s taken; in Afterglass, days held',
  }),
  outcome: Type.String(),
  nights: Type.Integer({ description: 'In Firelight, the dawns seen' }),
  at: Type.Integer({ description: 'When it was entered, in Unix milliseconds' }),
});
export type Entry = Static<typeof Entry>;

export const Page = exactly({
  board: Board,
  total: Type.Integer(),
  entries: Type.Array(Entry),
  own: Type.Optional(Entry),
  before: Type.Optional(described('Asks for the page before this one, if there is one')),
  after: Type.Optional(described('Asks for the next')),
});
export type Page = Static<typeof Page>;

export const Receipt = exactly({
  id: EntryId,
  score: Type.Integer(),
  board: Board,
  total: Type.Integer(),
  own: Type.Optional(Entry),
});
export type Receipt = Static<typeof Receipt>;

const Shelf = exactly({
  rules: Type.Integer({ description: 'The version that new entries must have' }),
  pastRules: Type.Array(Type.Integer(), { description: 'Earlier versions that have boards' }),
  difficulties: Type.Array(Type.String()),
  challenges: Type.Array(Type.String()),
});
export const Catalogue = exactly({ firelight: Shelf, candles: Shelf, afterglass: Shelf });
export type Catalogue = Static<typeof Catalogue>;

export const Records = exactly({
  records: Type.Array(
    exactly({
      contest: described('The difficulty and the challenges, as in hard-noAxe-oneTrap'),
      id: EntryId,
      initials: Type.String(),
      score: Type.Integer(),
    }),
  ),
});
export type Records = Static<typeof Records>;

export const Progress = exactly({ progress: described('The text of a progress file') });

export const Problem = exactly({
  reason: Type.Enum(Object.keys(STATUS) as Reason[]),
  message: Type.String(),
});
export type Problem = Static<typeof Problem>;

export const PROBLEMS = {
  '4xx': { ...Problem, description: 'Refused. Nothing was stored' },
  '5xx': { ...Problem, description: 'Not done, or not known to be. Sending it again is safe' },
};
