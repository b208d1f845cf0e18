import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isSolvableTo, PuzzleError } from '../../../puzzle/index.ts';
import common from '../../../words/compiled/playback.ts';
import { hrefOf, navigate, type Params } from '../../platform/router.ts';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { Answer } from './answer.tsx';
import { Editor } from './editor.tsx';
import { halfFollowed } from './kept.ts';
import { type Question, readQuestion, type Terms } from './question.ts';
import { Unsolvable } from './unsolvable.tsx';
import './solve.css';

function read(params: Params): Terms | Question | PuzzleError {
  try {
    return readQuestion(params);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

function Page({ params }: { params: Params }): JSX.Element {
  const question = useMemo(() => read(params), [hrefOf('solve', params)]);
  const solvable = 'board' in question && isSolvableTo(question.board, question.goal);
  const arrived = useRef(false);
  useLayoutEffect(() => {
    // The button that led here has gone, and the focus with it.
    if (arrived.current && document.activeElement === document.body) {
      document.querySelector('main')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    arrived.current = true;
  }, [params.board, solvable]);

  if (question instanceof PuzzleError) return <ProblemPage title={common.cannotOpen} problem={question.message} />;
  if (!('board' in question)) return <Editor terms={question} />;
  return solvable ? <Answer question={question} /> : <Unsolvable {...question} />;
}

/** With no `board` it is the editor, unless the player comes back to an answer that they were following. */
export default function SolveView({ params }: { params: Params }): JSX.Element | null {
  const left = useRef(Object.keys(params).length === 0 ? halfFollowed() : undefined);
  const resumed = left.current?.isOpen ? left.current.href : undefined;
  useLayoutEffect(() => {
    left.current = undefined;
    if (resumed) navigate('solve', Object.fromEntries(new URLSearchParams(resumed.split('?')[1])), { replace: true });
  }, []);
  return resumed ? null : <Page params={params} />;
}
