import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Board, mendingSwap, swapCells } from '../../../puzzle/index.ts';
import { BoardView } from '../../board/board-view.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { Walkthrough } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { showAnswer, showEditor } from './editing.ts';

const text = messages.analysis.solve;

export function Unsolvable({ board }: { board: Board }): JSX.Element {
  const [a, b] = mendingSwap(board);
  const mended = swapCells(board, board.tiles.indexOf(a), board.tiles.indexOf(b));
  const others = board.tiles.filter((tile) => tile !== a && tile !== b);
  useEffect(() => announce(text.unsolvable), [board]);
  return (
    <Walkthrough
      name="solve-unsolvable"
      heading={<h1>{text.unsolvable}</h1>}
      board={<BoardView board={board} marks={{ lit: [a, b], dimmed: others }} />}
    >
      <p>{text.why}</p>
      <p>{text.mend(a, b)}</p>
      <button type="button" class="button primary" onClick={() => showAnswer(mended)}>
        {text.swap(a, b)}
      </button>
      <button type="button" class="button" onClick={() => showEditor(board)}>
        {text.checkCopy}
      </button>
    </Walkthrough>
  );
}
