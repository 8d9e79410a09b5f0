import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Catalogue, Entry, Game, Page } from '../../tools/board/schemas.ts';
import { Button, Buttons, Note } from '../menu/controls';
import type { PageProps } from '../menu/page';
import { Status } from '../progress/status';
import { useErrand } from '../progress/use-errand';
import { Arrival } from '../shell/files';
import { account } from './account';
import { BoardPicker } from './board-picker';
import { BoardTable } from './board-table';
import { deliveries } from './courier';
import { opening, type View } from './opening';
import { server, type Turn } from './server';
import { saidOf, useAnswer } from './use-answer';
import { usualBoard } from './usual';
import { useWatched } from './watched';
import { boardWords as words } from './words';
import './boards.css';

const PAGE_SIZE = 10;

function Pager({ page, onTurn }: { page: Page; onTurn: (turn: Turn) => void }) {
  const { before, after, own } = page;
  if (!before && !after) return null;
  const way = (id: string, text: string, open: unknown, turn: Turn) => (
    <Button id={id} disabled={!open} onPress={() => onTurn(turn)}>
      {text}
    </Button>
  );
  return (
    <Buttons>
      {way('board-top', words.top, before, {})}
      {way('board-up', words.up, before, { before })}
      {way('board-down', words.down, after, { after })}
      {own && way('board-mine', words.mine, true, { own: true })}
    </Buttons>
  );
}

function Retry({ onPress }: { onPress: () => void }) {
  return (
    <Button id="board-retry" onPress={onPress}>
      {words.retry}
    </Button>
  );
}

function Boards({ game, shelf, session, close, turnTo }: PageProps & { game: Game; shelf: Catalogue[Game] }) {
  const code = useWatched(account)?.code;
  const { fates } = useWatched(deliveries);
  const [{ board, turn }, show] = useState<View>(
    () => opening.view ?? { board: usualBoard(game, shelf), turn: {} },
  );
  const go = (view: View) => show((opening.view = view));
  const ask = () => server.page(board, code ? turn : { ...turn, own: false }, PAGE_SIZE, code);
  const { answer: page, trouble, asking } = useAnswer(ask, [board, turn, code, fates]);
  const { said, run } = useErrand(saidOf);
  const shown = useRef(true);
  useEffect(() => () => void (shown.current = false), []);

  useLayoutEffect(() => {
    if (turn.own) document.querySelector('.board-own')?.scrollIntoView({ block: 'nearest' });
  }, [page]);

  const watch = ({ id }: Entry) =>
    run(words.fetchingReplay, async () => {
      const replay = await server.replay(id);
      if (!shown.current) return undefined; // The player has gone back to their game.
      close();
      session.act((playing) => playing.openFile(id, replay, Arrival.watched));
      opening.watching = true;
      return undefined;
    });

  return (
    <div id="board-page-body" aria-busy={asking}>
      <BoardPicker board={board} shelf={shelf} onPick={(picked) => go({ board: picked, turn: {} })} />
      <div id="board-standing">
        <Note id="board-said" live trouble={trouble?.trouble}>
          {trouble?.text ?? (page ? page.total > 0 && words.standing(page.own, page.total) : words.fetching)}
        </Note>
        {trouble && <Retry onPress={() => go({ board, turn: { ...turn } })} />}
        {page && <Pager page={page} onTurn={(to) => go({ board, turn: to })} />}
      </div>
      <Status id="board-watching" said={said} />
      {page && <BoardTable page={page} onWatch={watch} />}
      {!code && (
        <Button id="board-join" primary onPress={() => turnTo('account')}>
          {words.join}
        </Button>
      )}
    </div>
  );
}

/** The open game's boards, since only its viewer is at hand. */
export function BoardPage(props: PageProps) {
  const game = props.game as Game;
  const [tries, setTries] = useState(0);
  const { answer, trouble } = useAnswer(server.catalogue, [tries]);
  if (answer) return <Boards {...props} game={game} shelf={answer[game]} />;
  return (
    <>
      <Note id="board-said" live trouble={trouble?.trouble}>
        {trouble?.text ?? words.fetching}
      </Note>
      {trouble && <Retry onPress={() => setTries(tries + 1)} />}
    </>
  );
}
