import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Buttons } from '../menu/controls';
import { MOST_BYTES } from './clerk';
import { Refusal } from './review';
import { Status } from './status';
import { preview, type Preview } from './travel';
import { useErrand } from './use-errand';
import { importing as words, reference, strays } from './words';

/** Enough of a huge one for the clerk to refuse it as such. */
async function bytesOf(content: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await content.slice(0, MOST_BYTES + 1).arrayBuffer());
  } catch {
    throw new Refusal('unreadable');
  }
}

/** While this is shown, a dropped file is for it and not for the game under the sheet. */
function useDrops(take: (file: File) => void): void {
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const file = event.dataTransfer.files[0];
      if (file && event.type === 'drop') take(file);
    };
    const shown = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: shown.signal });
    return () => shown.abort();
  });
}

function ReferenceSteps() {
  return (
    <details id="progress-reference">
      <summary>{reference.title}</summary>
      <p>{reference.about}</p>
      <ol>
        {reference.steps.map((step) => (
          <li key={step}>
            {step}
            {step === reference.steps.at(-1) && <code>{reference.line}</code>}
          </li>
        ))}
        <li>{reference.lastStep}</li>
      </ol>
    </details>
  );
}

export function ImportSection({ onPreview }: { onPreview: (shown: Preview) => void }) {
  const { said, busy, run } = useErrand();
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  const take = (content: Blob) =>
    run(words.working, async () => {
      const shown = await preview(await bytesOf(content));
      if (shown.game !== 'site' && (shown.kind === 'save' || shown.kind === 'replay'))
        return { text: strays[shown.game][shown.kind], trouble: true };
      onPreview(shown);
      return undefined;
    });
  useDrops(take);

  return (
    <section>
      <h2>{words.title}</h2>
      <p>{words.about}</p>
      <textarea
        ref={box}
        id="progress-paste"
        aria-label={words.paste}
        placeholder={words.paste}
        rows={2}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
      />
      <Buttons>
        <Button id="progress-read" disabled={busy} onPress={() => take(new Blob([box.current?.value ?? '']))}>
          {words.check}
        </Button>
        <Button id="progress-choose" disabled={busy} onPress={() => picker.current?.click()}>
          {words.choose}
        </Button>
      </Buttons>
      <input
        ref={picker}
        id="progress-file"
        type="file"
        accept=".txt,.json,text/plain,application/json"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) take(file);
          currentTarget.value = ''; // so that the same file can be picked again
        }}
      />
      <Status id="progress-refused" said={said} />
      <ReferenceSteps />
    </section>
  );
}
