import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Board, isSolvable, PuzzleError, parseBoard } from '../../../puzzle/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import type { Params } from '../../platform/router.ts';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { Answer } from './answer.tsx';
import { Editor } from './editor.tsx';
import { Unsolvable } from './unsolvable.tsx';
import './solve.css';

function readBoard(text: string): Board | PuzzleError {
  try {
    return parseBoard(text);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** With no `board` it is the editor. `way=steps` asks for the coach's steps in place of the shortest way. */
export default function SolveView({ params }: { params: Params }): JSX.Element {
  const board = useMemo(() => (params.board === undefined ? undefined : readBoard(params.board)), [params.board]);
  const shown = useRef(board);
  useLayoutEffect(() => {
    if (shown.current === board) return;
    shown.current = board;
    // The button that led here has gone, and the focus with it.
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [board]);

  if (!board) return <Editor />;
  if (board instanceof PuzzleError) {
    return <ProblemPage title={messages.replay.cannotOpen} problem={messages.app.fault(board.fault)} />;
  }
  if (!isSolvable(board)) return <Unsolvable board={board} />;
  return <Answer key={params.board} board={board} way={params.way === 'steps' ? 'steps' : 'shortest'} />;
}
