import { useEffect, useState } from 'preact/hooks';
import { saidOf as saidOfImport, type Said } from '../progress/use-errand';
import { Setback } from './server';
import { setbackWords } from './words';

export const saidOf = (thrown: unknown): Said =>
  thrown instanceof Setback ? { text: setbackWords(thrown), trouble: true } : saidOfImport(thrown);

/** Asks again whenever one of `inputs` changes. The last answer stands meanwhile, and a late one is dropped. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]) {
  const [state, set] = useState<{ answer?: Answer; trouble?: Said; asking: boolean }>({ asking: true });
  useEffect(() => {
    let wanted = true;
    set(({ answer }) => ({ answer, asking: true }));
    ask().then(
      (answer) => wanted && set({ answer, asking: false }),
      (thrown: unknown) => wanted && set({ trouble: saidOf(thrown), asking: false }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}
