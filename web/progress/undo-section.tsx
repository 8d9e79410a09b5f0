import { useEffect, useState } from 'preact/hooks';
import { Button, Buttons, Note } from '../menu/controls';
import type { LastImport } from './journal';
import type { Owner } from './review';
import { Status } from './status';
import { lastImport, undoImport } from './travel';
import { untilReload, useErrand } from './use-errand';
import { undoing as words } from './words';

export function UndoSection() {
  const { said, busy, run } = useErrand();
  const [last, setLast] = useState<LastImport | undefined>(undefined);
  const [asking, setAsking] = useState(false);
  const look = () => lastImport().then(setLast, () => setLast(undefined));
  useEffect(() => void look(), []);
  if (!last) return null;

  const undo = async () => {
    if (await undoImport(last.changedSince)) await untilReload();
    await look();
    setAsking(true);
    return undefined;
  };
  const loses = last.changedSince.length > 0;

  return (
    <section>
      <h2>{words.title}</h2>
      <p>{words.at(last.at)}</p>
      <div id="progress-undo-loses" role="status">
        {last.changedSince.map((owner) => (
          <Note key={owner} trouble>
            {words.loses(owner as Owner)}
          </Note>
        ))}
        {asking && <Note>{words.exportFirst}</Note>}
      </div>
      <Buttons>
        <Button
          id="progress-undo"
          disabled={busy}
          onPress={() => (loses ? setAsking(!asking) : run(words.working, undo))}
        >
          {asking ? words.cancel : words.undo}
        </Button>
        {asking && (
          <Button id="progress-undo-anyway" disabled={busy} onPress={() => run(words.working, undo)}>
            {words.confirm}
          </Button>
        )}
      </Buttons>
      <Status id="progress-undoing" said={said} />
    </section>
  );
}
