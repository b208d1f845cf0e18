import { useMemo, useState } from 'preact/hooks';
import { type Hint, hintFor, nearWay, shortestHint } from '../../../../coach/index.ts';
import type { Board } from '../../../../puzzle/index.ts';
import text from '../../../../words/compiled/album.ts';
import type { Marks } from '../../../board/board-view.tsx';
import { hintLines, hintMarks, MOVE } from '../../../hints/hint-marks.tsx';
import { useTimeout } from '../../../ui/timers.ts';
import type { PuzzleRun } from './puzzle-run.ts';

/** Within this many moves the shortest way is the kindest advice. Further away the method is. */
const NEAR = 12;
/** A guided puzzle leaves a moment to think first. */
const THINKING_MS = 1500;

interface Pointer {
  readonly marks?: Marks;
  readonly lines?: readonly string[];
  ask(): void;
}

function advise(board: Board): { hint: Hint | undefined; near: boolean } {
  const way = nearWay(board, NEAR);
  return { hint: way ? shortestHint(board, way, true) : hintFor(board), near: Boolean(way) };
}

/** Points out the next move with an arrow, which needs no reading. It goes when the child moves. */
export function usePointer({ kept, countHint }: PuzzleRun): Pointer {
  const [session, { guided }] = [kept.session.value, kept.facts.value];
  const board = session.board.value;
  const [shownOn, showOn] = useState<Board>();
  const shown = shownOn === board;
  const advice = useMemo(() => (shown ? advise(board) : undefined), [shown, board]);

  useTimeout(() => showOn(board), guided && THINKING_MS, session, board);

  function ask(): void {
    if (shown || session.game().status !== 'playing') return;
    if (!guided) countHint();
    showOn(board);
  }

  if (!advice?.hint) return { ask };
  const { hint, near } = advice;
  if (near) return { ask, marks: { lit: [hint.move.tile], arrow: hint.move }, lines: [text.slide(hint.move)] };
  const [goal] = hintLines(hint, MOVE, 'pieces');
  return { ask, marks: hintMarks(board, hint, MOVE, 'pieces'), lines: [goal!, text.followArrow] };
}
