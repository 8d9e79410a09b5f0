import { useLayoutEffect } from 'preact/hooks';
import { Note } from '../menu/controls';
import type { Said } from './use-errand';

/** What came of a press: read aloud, and scrolled into view. */
export function Status({ id, said }: { id: string; said: Said | undefined }) {
  useLayoutEffect(() => {
    if (said) document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }, [id, said]);
  return (
    <Note id={id} live trouble={said?.trouble}>
      {said?.text}
    </Note>
  );
}
