import type { JSX } from 'preact';
import type { Attempt, Lesson } from '../../../../coach/index.ts';
import { type Board, columnOf, rowOf, solvedBoard } from '../../../../puzzle/index.ts';
import text from '../../../../words/compiled/learn.ts';
import { BoardView, type Marks } from '../../../board/board-view.tsx';
import { spokenBoard } from '../../../board/spoken.ts';
import { display, skinFor } from '../../../pictures/display.ts';

/** Adds the lesson's own marks: tiles that are no part of the goal are dimmed, and a picture shows its numbers. */
export function lessonMarks({ size, given = [], goal }: Lesson, marks: Marks = {}): Marks {
  const dimmed = goal && solvedBoard(size).tiles.filter((tile) => !goal.includes(tile) && !given.includes(tile));
  return { ...marks, dimmed, numbered: true };
}

/** A win completes the whole picture, which a goal of a few tiles has not earned. */
export const showsWin = ({ lesson, round, game }: Attempt): boolean =>
  game.status === 'solved' && round.mode !== 'swap' && (!lesson.goal || display.value === 'numbers');

/** A small still picture of a board, in which the dimmed tiles are blank because they may stand anywhere. */
export function Sketch({ lesson, board, lit }: { lesson: Lesson; board: Board; lit?: readonly number[] }): JSX.Element {
  return (
    <div class="sketch">
      <BoardView board={board} decorative marks={lessonMarks(lesson, { lit })} />
    </div>
  );
}

export function GoalPicture({ lesson }: { lesson: Lesson }): JSX.Element {
  const board = solvedBoard(lesson.size);
  const homes = lesson.goal?.map((tile) =>
    text.home({ tile, row: rowOf(board, tile - 1) + 1, column: columnOf(board, tile - 1) + 1 }),
  );
  return (
    <figure class="goal-picture">
      <div class="sketch">
        <BoardView board={board} decorative skin={skinFor(board)} marks={lessonMarks(lesson)} />
      </div>
      <figcaption>
        {text.goal}
        <span class="visually-hidden"> {homes?.join(' ') ?? spokenBoard(board)}</span>
      </figcaption>
    </figure>
  );
}
