import type { Entry, Page } from '../../tools/board/schemas.ts';
import { Button } from '../menu/controls';
import { boardWords as words, gameWords } from './words';

export function BoardTable({ page, onWatch }: { page: Page; onWatch: (entry: Entry) => void }) {
  const { score, scoreOf, fateOf, empty } = gameWords[page.board.game];
  if (page.entries.length === 0) return <p id="board-empty">{empty}</p>;
  return (
    <table id="board-table" aria-label={words.table}>
      <thead>
        <tr>
          {[words.columns.rank, words.columns.who, score, words.columns.watch].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {page.entries.map((entry) => (
          <tr key={entry.id} class={entry.id === page.own?.id ? 'board-own' : undefined}>
            <td>{entry.rank.toLocaleString('en')}</td>
            <th scope="row">
              {entry.initials} {entry.id === page.own?.id && <small>{words.you}</small>}
            </th>
            <td>
              {scoreOf(entry)} <small>{fateOf(entry)}</small>
            </td>
            <td>
              <Button label={words.watchWhose(entry)} onPress={() => onWatch(entry)}>
                {words.watch}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
