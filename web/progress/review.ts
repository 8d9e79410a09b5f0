// What the page and the clerk hand each other: src/clerk/{progress,review,offer}.hpp as JSON.

export const GAMES = ['firelight', 'candles', 'afterglass'] as const;
export type GameName = (typeof GAMES)[number];
export type Owner = GameName | 'site';
export type Side = 'here' | 'offer';

export interface Device {
  device: string;
  written_at: number;
  stored: { key: string; text: string }[];
}

export interface Picks {
  settings?: Side;
  kept?: { id: string }[];
  calm?: boolean;
}

export interface Sum {
  game: GameName;
  of: 'scores' | 'achievements' | 'records' | 'nights' | 'games' | 'bestTimes';
  offered: number;
  gained: number;
}

export interface Entry {
  id: string;
  side: Side;
  fate: 'stays' | 'comes' | 'known' | 'overtaken' | 'dropped';
  mode: string;
  chapter: number;
  day: number;
  score: number;
  seconds: number;
  over: boolean;
}

export interface Shelf {
  game: GameName;
  of: 'run' | 'replay' | 'keep';
  room: number;
  crowded: boolean;
  entries: Entry[];
}

export interface Unread {
  game: Owner;
  side: Side;
  why: 'damaged' | 'newer';
}

export interface Review {
  sums: Sum[];
  shelves: Shelf[];
  unread: Unread[];
  settings_differ: boolean;
  settings: Side;
  /** An empty text removes its key. */
  writes: { key: string; text: string; spared: boolean }[];
}

export interface Reading {
  kind: 'progress' | 'reference' | 'save' | 'replay';
  game: Owner;
  written_at: number;
  review: Review;
}

/** Whether the entry is on its shelf once the import is done. */
export const stands = ({ fate }: Entry) => fate === 'stays' || fate === 'comes';

/** Why something was not done. The message is the cause, where there is more to say than the reason. */
export class Refusal extends Error {
  constructor(
    readonly reason:
      | 'invalid'
      | 'newer'
      | 'unreadable'
      | 'download'
      | 'full'
      | 'blocked'
      | 'overtaken'
      | 'halfDone'
      | 'fault',
    cause = '',
  ) {
    super(cause);
  }
}
