import { useState } from 'preact/hooks';
import { Button, Buttons } from '../menu/controls';
import { today } from '../shell/calendar';
import { download } from '../shell/files';
import { advice, quietAdvice } from './advice';
import { Status } from './status';
import { exportLetter } from './travel';
import { useErrand, type Said } from './use-errand';
import { exporting as words } from './words';

const asBlob = (text: string) => new Blob([text], { type: 'text/plain' });

/** Safari takes a copy only during the press, but takes a promise of the text. */
async function copy(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === 'undefined') await navigator.clipboard.writeText(await text);
  else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text.then(asBlob) })]);
}

function done(text: string, whole: boolean): Said {
  if (!whole) return { text: words.partial(text), trouble: true };
  quietAdvice();
  return { text };
}

export function ExportSection() {
  const { said, busy, run } = useErrand();
  const [letter, showLetter] = useState('');
  const [advised, setAdvised] = useState(advice.due);

  const toFile = async () => {
    const name = words.fileName(today());
    const { letter: text, whole } = await exportLetter();
    download(name, asBlob(text));
    return done(words.downloaded(name), whole);
  };
  const toText = async () => {
    const exported = exportLetter();
    const text = exported.then((each) => each.letter);
    const copied = copy(text).then(
      () => words.copied,
      () => words.notCopied,
    );
    showLetter(await text);
    return done(await copied, (await exported).whole);
  };
  const putOff = () => {
    quietAdvice();
    setAdvised(false);
    document.getElementById('progress-download')?.focus();
  };

  return (
    <section>
      <h2>{words.title}</h2>
      {advised && <p id="progress-advice">{words.advice}</p>}
      <p>{words.about}</p>
      <Buttons>
        <Button id="progress-download" primary disabled={busy} onPress={() => run(words.working, toFile)}>
          {words.download}
        </Button>
        <Button id="progress-copy" disabled={busy} onPress={() => run(words.working, toText)}>
          {words.copy}
        </Button>
        {advised && (
          <Button id="progress-put-off" onPress={putOff}>
            {words.putOff}
          </Button>
        )}
      </Buttons>
      <Status id="progress-exported" said={said} />
      {letter && (
        <textarea
          id="progress-letter"
          aria-label={words.text}
          readOnly
          rows={2}
          value={letter}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </section>
  );
}
