import { useState } from 'preact/hooks';
import type { Board, Catalogue } from '../../tools/board/schemas.ts';
import { Button, Choice, Row } from '../menu/controls';
import { daysAfter, today } from '../shell/calendar';
import { inUsualOrder } from './usual';
import { boardWords as words, gameWords, nameOf } from './words';

interface Props {
  board: Board;
  shelf: Catalogue[Board['game']];
  onPick: (board: Board) => void;
}

/** Firelight's daily night is played one way only. */
const hasTerms = ({ game, day }: Board) => game !== 'firelight' || !day;

function Toggle(props: { id: string; on: boolean; text: string; onPress: () => void }) {
  return (
    <button id={props.id} type="button" class="menu-button" aria-pressed={props.on} onClick={props.onPress}>
      {props.text}
    </button>
  );
}

function Terms({ board, shelf, onPick }: Props) {
  const toggled = (challenge: string) =>
    shelf.challenges.filter((each) => board.challenges.includes(each) !== (each === challenge));
  return (
    <div id="board-terms">
      {hasTerms(board) && shelf.difficulties.length > 0 && (
        <Choice
          id="board-difficulty"
          label={gameWords[board.game].difficulty}
          choices={inUsualOrder(shelf.difficulties).map((each) => [each, nameOf(each)] as const)}
          value={board.difficulty}
          onChange={(difficulty) => onPick({ ...board, difficulty })}
        />
      )}
      {hasTerms(board) && shelf.challenges.length > 0 && (
        <Row id="board-challenges" label={words.challenges}>
          <div class="menu-choice" role="group" aria-labelledby="board-challenges-label">
            {shelf.challenges.map((each) => (
              <Toggle
                key={each}
                id={`board-${each}`}
                on={board.challenges.includes(each)}
                text={nameOf(each)}
                onPress={() => onPick({ ...board, challenges: toggled(each) })}
              />
            ))}
          </div>
        </Row>
      )}
      {shelf.pastRules.length > 0 && (
        <Choice
          id="board-rules"
          label={words.rules}
          choices={[...shelf.pastRules, shelf.rules].map((each) => [each, String(each)] as const)}
          value={board.rules}
          onChange={(rules) => onPick({ ...board, rules })}
        />
      )}
    </div>
  );
}

/** The day in one row, and the rest folded away, so that a phone has room for the board itself. */
export function BoardPicker(props: Props) {
  const { board, shelf, onPick } = props;
  const [unfolded, unfold] = useState(false);
  const pickDay = (day: string) => {
    const next = { ...board, day };
    onPick(hasTerms(next) ? next : { ...next, difficulty: shelf.difficulties[0] ?? '', challenges: [] });
  };
  const { anyDay, today: todayName } = gameWords[board.game];
  const otherDay = board.day && board.day !== today();
  const varies = shelf.pastRules.length > 0 || (hasTerms(board) && shelf.difficulties.length > 0);
  const step = (days: 1 | -1, id: string, label: string, sign: string) => (
    <Button
      id={id}
      label={label}
      disabled={days > 0 && board.day >= today()}
      onPress={() => pickDay(daysAfter(board.day, days))}
    >
      {sign}
    </Button>
  );
  return (
    <>
      <div id="board-picker" class="menu-choice" role="group" aria-label={words.which}>
        <Toggle id="board-any-day" on={!board.day} text={anyDay} onPress={() => pickDay('')} />
        {board.day && step(-1, 'board-earlier', words.earlierDay, '<')}
        <Toggle
          id="board-day"
          on={board.day !== ''}
          text={otherDay ? board.day : todayName}
          onPress={() => pickDay(today())}
        />
        {board.day && step(1, 'board-later', words.laterDay, '>')}
        {varies && (
          <button
            id="board-unfold"
            type="button"
            class="menu-button"
            aria-expanded={unfolded}
            onClick={() => unfold(!unfolded)}
          >
            {words.terms(board, shelf.pastRules.length > 0)}
          </button>
        )}
      </div>
      {varies && unfolded && <Terms {...props} />}
    </>
  );
}
