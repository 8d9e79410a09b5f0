// G-WEB-1: what the page and GameNet's worker say to each other. The bytes are the structs of
// src/candles/gamenet/worker/messages.hpp, which only C++ reads.

/** In the order of gamenet::Loading::Phase. */
export const PHASES = ['idle', 'downloading', 'building', 'warmingUp', 'ready', 'failed'] as const;

/** gamenet::Loading. */
export interface Loading {
  phase: (typeof PHASES)[number];
  bytes: number;
  totalBytes: number;
  cause: string;
}

export const IDLE: Loading = { phase: 'idle', bytes: 0, totalBytes: 0, cause: '' };

export type Bytes = Uint8Array<ArrayBuffer>;

export type Order =
  | { kind: 'load'; model: string }
  | { kind: 'begin'; beginning: Bytes }
  | { kind: 'step'; game: number; turn: Bytes };

export interface Answer {
  /** As in the order that it answers. */
  game: number;
  dreamt: Bytes;
  milliseconds: number;
}

export type Report = { kind: 'loading'; change: Partial<Loading> } | ({ kind: 'dreamt' } & Answer);
