import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Attempt, followPlan, tileMovedBy } from '../../../../coach/index.ts';
import { type Direction, reach } from '../../../../puzzle/index.ts';
import board from '../../../../words/compiled/board.ts';
import learn from '../../../../words/compiled/learn.ts';
import { BoardView } from '../../../board/board-view.tsx';
import { focusBoard } from '../../../board/focus.ts';
import { signalBlocked } from '../../../board/move-feedback.ts';
import { useReadingKeys } from '../../../board/reading-keys.ts';
import { skinFor } from '../../../pictures/display.ts';
import { directionOfKey } from '../../../ui/move-keys.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { lessonMarks, showsWin } from './lesson-look.tsx';

interface PlanBoardProps {
  readonly attempt: Attempt;
  readonly plan: readonly number[];
  readonly onAdd: (tile: number) => void;
}

/** A board that stands still: a tap or an arrow key names a tile, and does not slide it. */
export function PlanBoard({ attempt, plan, onAdd }: PlanBoardProps): JSX.Element {
  const { lesson, game } = attempt;
  const field = useRef<HTMLDivElement>(null);

  function add(tile: number): void {
    if (game.status === 'solved') return;
    // The same tile twice only takes the move back, so it is a double tap.
    if (tile === plan.at(-1)) signalBlocked(learn.plan.already({ tile }), null);
    else if (plan.length === attempt.par) signalBlocked(learn.plan.full, field.current);
    else onAdd(tile);
  }

  /** An arrow key names the tile that would slide that way, after the moves planned so far. */
  function addMove(direction: Direction): void {
    const imagined = followPlan(attempt, plan).game.board;
    if (reach(imagined, direction) > 0) add(tileMovedBy(imagined, direction));
    else signalBlocked(board.blocked({ direction }), field.current);
  }

  useLayoutEffect(() => {
    if (game.status !== 'solved') focusBoard();
  }, []);
  useLayoutEffect(() => {
    field.current!.onclick = ({ target, detail }): void => {
      const tile = (target as HTMLElement).closest<HTMLElement>('[data-tile]');
      if (tile) add(Number(tile.dataset.tile));
      // A clicked tile would keep Enter for itself.
      if (detail > 0) focusBoard({ focusVisible: false });
    };
  });
  useShortcuts([
    {
      key: (event) => directionOfKey(event) !== undefined,
      shown: '← ↑ ↓ →',
      label: learn.plan.addMove,
      run: (event) => addMove(directionOfKey(event)!),
    },
    ...useReadingKeys(() => game.board),
  ]);

  return (
    <BoardView
      board={game.board}
      fieldRef={field}
      skin={skinFor(game.board)}
      marks={lessonMarks(lesson, { lit: plan.slice(-1) })}
      won={showsWin(attempt)}
    />
  );
}
