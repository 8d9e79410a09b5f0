import { useState } from 'preact/hooks';
import { Refusal } from './review';
import { refusals } from './words';

export interface Said {
  text: string;
  trouble?: boolean;
}

export function saidOf(thrown: unknown): Said {
  const { reason, message } = thrown instanceof Refusal ? thrown : new Refusal('fault', String(thrown));
  return { text: refusals[reason](message), trouble: true };
}

/** One piece of slow work at a time, and what to tell the player of it. */
export function useErrand(explain = saidOf) {
  const [said, say] = useState<Said | undefined>(undefined);
  const [busy, setBusy] = useState(false);
  const run = (meanwhile: string, work: () => Promise<Said | undefined>) => {
    if (busy) return;
    setBusy(true);
    say({ text: meanwhile });
    void work()
      .catch(explain)
      .then((outcome) => {
        say(outcome);
        setBusy(false);
      });
  };
  return { said, busy, run };
}

/** For work that ends in loading the page again: it stays busy until then. */
export const untilReload = () => new Promise<never>(() => undefined);
