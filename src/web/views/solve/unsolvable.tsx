import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { goalBoard, goalsInReach, mendingSwapTo, swapCells } from '../../../puzzle/index.ts';
import text from '../../../words/compiled/solve-view.ts';
import { BoardView } from '../../board/board-view.tsx';
import { navigate } from '../../platform/router.ts';
import { Walkthrough } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { showAnswer, showEditor } from './editing.ts';
import { goalKind, paramsOf, type Question } from './question.ts';
import { TermsPanel } from './terms.tsx';

export function Unsolvable({ board, ...terms }: Question): JSX.Element {
  const [first, second] = mendingSwapTo(board, terms.goal);
  const mended = swapCells(board, board.tiles.indexOf(first), board.tiles.indexOf(second));
  const marks = { lit: [first, second], dimmed: board.tiles.filter((tile) => tile !== first && tile !== second) };
  const others = goalsInReach(board);
  useEffect(() => announce(text.unsolvable), [board]);
  return (
    <Walkthrough
      name="solve-unsolvable"
      heading={<h1>{text.unsolvable}</h1>}
      board={<BoardView board={board} goal={goalBoard(board, terms.goal)} marks={marks} />}
    >
      <p>{text.why}</p>
      <p>{text.mend({ first, second })}</p>
      <Button look="primary" onClick={() => showAnswer(mended, terms)}>
        {text.swap({ first, second })}
      </Button>
      <Button onClick={() => showEditor(board, terms)}>{text.checkCopy}</Button>
      {others.length > 0 && (
        <div class="row centre">
          <p class="muted small">{text.otherGoal}</p>
          {others.map((goal) => (
            <Button key={goal} look="small" onClick={() => showAnswer(board, { ...terms, goal })}>
              {text.solveTo({ goal: goalKind(goal) })}
            </Button>
          ))}
        </div>
      )}
      <TermsPanel
        size={board}
        terms={terms}
        onChange={(change) => navigate('solve', paramsOf({ ...terms, ...change, board }), { replace: true })}
      />
    </Walkthrough>
  );
}
