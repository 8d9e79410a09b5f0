// What can be had from a page that has crashed.

import type { Wreck } from '../shell/crash';
import type { Failure } from '../shell/failure';

export interface Save {
  key: string;
  text: string;
}

export interface Replay {
  text: string;
  reaches: 'crash' | 'lastSave';
}

const STACK_LINES = 12;

const writtenAt = ({ text }: Save) => Number(/"written_at":\s*(\d+)/.exec(text)?.[1] ?? 0);

/** The save that the game opens on. */
export function latestSave({ saves, storage }: Wreck): Save | undefined {
  const found = saves.flatMap((key) => {
    const text = storage?.sheltered(key) ?? storage?.latest(key) ?? storage?.latest(`${key}.spare`);
    return text ? [{ key, text }] : [];
  });
  return found.sort((one, other) => writtenAt(other) - writtenAt(one))[0];
}

/** The game is asked first. Its memory may be broken, so it may refuse, or trap again. */
export function salvageReplay(wreck: Wreck): Replay | undefined {
  try {
    const text = wreck.game?.recording();
    if (text) return { text, reaches: 'crash' };
  } catch {
    // The last save holds a replay too.
  }
  const save = latestSave(wreck);
  return save && { text: save.text, reaches: 'lastSave' };
}

/** Moves a save to `KEY.crashed`, where no game reads it. */
export function setAside({ storage }: Wreck, { key, text }: Save): void {
  storage?.shelter(key, null);
  storage?.remove(`${key}.spare`);
  storage?.remove(key);
  storage?.write(`${key}.crashed`, text);
}

/** For whoever mends it, so it is not translated. It holds nothing that the player has typed or stored. */
export function detailsOf(failure: Failure, { name, version }: Wreck, browser: string): string {
  const cause = failure.cause instanceof Error ? failure.cause : failure;
  const frames = (cause.stack ?? '').replace(String(cause), '').split('\n').filter(Boolean);
  return [String(cause), `${name} ${version}`, browser, ...frames.slice(0, STACK_LINES)].join('\n');
}
