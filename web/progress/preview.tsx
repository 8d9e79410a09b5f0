// What an import would do, game by game, and the choices that are the player's.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Buttons, Choice, Note, Switch } from '../menu/controls';
import {
  GAMES,
  stands,
  type Entry,
  type Owner,
  type Review,
  type Shelf,
  type Side,
  type Sum,
} from './review';
import { Status } from './status';
import { importProgress, type Preview } from './travel';
import { untilReload, useErrand } from './use-errand';
import { crowded, describe, fates, previewing as words, sides, sums, titles, unreadWords } from './words';

interface Keeping {
  /** The ids of the entries that the player keeps. */
  kept: string[];
  onKept: (kept: string[]) => void;
}

const contends = (shelf: Shelf, entry: Entry) => shelf.crowded && (stands(entry) || entry.fate === 'dropped');
const keptByDefault = ({ shelves }: Review) =>
  shelves.flatMap(({ entries }) => entries.filter(stands).map(({ id }) => id));
const isSettled = (shelf: Shelf, kept: string[]) =>
  !shelf.crowded || shelf.entries.filter(({ id }) => kept.includes(id)).length === shelf.room;

function Sums({ rows }: { rows: Sum[] }) {
  return (
    <table class="progress-sums">
      <thead>
        <tr>
          <td />
          <th scope="col">{words.offered}</th>
          <th scope="col">{words.gained}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ of, offered, gained }) => (
          <tr key={of} id={`progress-${of}`}>
            <th scope="row">{sums[of]}</th>
            <td>{offered}</td>
            <td class={gained > 0 ? 'progress-gain' : undefined}>{gained > 0 ? `+${gained}` : 0}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ShelfList({ shelf, kept, onKept }: Keeping & { shelf: Shelf }) {
  const id = `progress-${shelf.game}-${shelf.of}`;
  const contenders = shelf.entries.filter((entry) => contends(shelf, entry));
  const turn = (entry: Entry, on: boolean) => {
    // Where there is room for one of two, turning either turns the other.
    const turned = shelf.room === 1 && contenders.length === 2 ? contenders : [entry];
    const others = kept.filter((each) => !turned.some((contender) => contender.id === each));
    onKept([...others, ...turned.filter((each) => (each === entry) === on).map((each) => each.id)]);
  };
  return (
    <div id={id}>
      {shelf.entries
        .filter((entry) => !contends(shelf, entry) && entry.fate !== 'stays')
        .map((entry) => (
          <p key={entry.id} class="progress-entry">
            <span>{describe(shelf, entry)}</span>
            <span class={entry.fate === 'comes' ? 'progress-gain' : undefined}>{fates[entry.fate]}</span>
          </p>
        ))}
      {shelf.crowded && (
        <div class="progress-question" role="group" aria-labelledby={`${id}-question`}>
          <p id={`${id}-question`}>{crowded[shelf.of](shelf.room)}</p>
          {contenders.map((entry) => (
            <Switch
              key={entry.id}
              id={`progress-${entry.id}`}
              label={describe(shelf, entry)}
              hint={sides[entry.side]}
              on={kept.includes(entry.id)}
              states={words.keeping}
              onChange={(on) => turn(entry, on)}
            />
          ))}
          <Note live trouble>
            {!isSettled(shelf, kept) && words.pickMore(shelf.room)}
          </Note>
        </div>
      )}
    </div>
  );
}

function Part({ owner, review, ...keeping }: Keeping & { owner: Owner; review: Review }) {
  const its = <Item extends { game: Owner }>(items: Item[]) => items.filter(({ game }) => game === owner);
  const [rows, shelves, unread] = [its(review.sums), its(review.shelves), its(review.unread)];
  const empty = rows.length + shelves.length + unread.length === 0;
  if (empty && owner === 'site') return null;
  return (
    <section id={`progress-${owner}`}>
      <h3>{titles[owner]}</h3>
      {empty && <Note>{words.absent}</Note>}
      {rows.length > 0 && <Sums rows={rows} />}
      {shelves.map((shelf) => (
        <ShelfList key={shelf.of} shelf={shelf} {...keeping} />
      ))}
      {unread.map((each) => (
        <Note key={each.side + each.why} trouble>
          {unreadWords(each)}
        </Note>
      ))}
    </section>
  );
}

export function PreviewPage({ first, onCancel }: { first: Preview; onCancel: () => void }) {
  const { said, busy, run } = useErrand();
  const [shown, show] = useState(first);
  const [kept, setKept] = useState(keptByDefault(first.review));
  const [settings, setSettings] = useState<Side>(first.review.settings);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const { review, kind } = shown;
  const news =
    review.writes.length > 0 || review.settings_differ || review.shelves.some((shelf) => shelf.crowded);
  const owners = kind === 'reference' ? (['firelight'] as const) : ([...GAMES, 'site'] as const);

  const confirm = async () => {
    const now =
      (await importProgress(shown, { settings, kept: kept.map((id) => ({ id })) })) ?? (await untilReload());
    show(now);
    setKept(keptByDefault(now.review));
    return { text: now.review.writes.length > 0 ? words.moved : words.nothingPicked };
  };

  return (
    <div id="progress-preview">
      <h2 ref={heading} tabIndex={-1}>
        {words.title}
      </h2>
      <p>{kind === 'reference' ? words.fromReference : words.exportedAt(shown.written_at)}</p>
      {!news && <p id="progress-nothing-new">{words.nothingNew}</p>}
      {review.settings_differ && (
        <section>
          <h3>{words.allGames}</h3>
          <Choice<Side>
            id="progress-settings"
            label={words.settings}
            hint={kind === 'reference' ? words.referenceSettingsHint : words.settingsHint}
            choices={[
              ['here', words.here],
              ['offer', words.offer],
            ]}
            value={settings}
            onChange={setSettings}
          />
        </section>
      )}
      {owners.map((owner) => (
        <Part key={owner} owner={owner} review={review} kept={kept} onKept={setKept} />
      ))}
      {news && <Note>{words.restarts}</Note>}
      <Status id="progress-importing" said={said} />
      <div class="progress-decide">
        <Buttons>
          {news && (
            <Button
              id="progress-import"
              primary
              disabled={busy || !review.shelves.every((shelf) => isSettled(shelf, kept))}
              onPress={() => run(words.working, confirm)}
            >
              {words.confirm}
            </Button>
          )}
          <Button id="progress-cancel" disabled={busy} onPress={onCancel}>
            {words.cancel}
          </Button>
        </Buttons>
      </div>
    </div>
  );
}
