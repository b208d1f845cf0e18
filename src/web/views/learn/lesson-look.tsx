import type { JSX } from 'preact';
import type { Lesson, Mode } from '../../../coach/index.ts';
import { type Board, boardRows, solvedBoard } from '../../../puzzle/index.ts';
import { BoardView, type Marks } from '../../board/board-view.tsx';
import { messages } from '../../i18n/messages/index.ts';

/** Adds the lesson's own marks: tiles that are no part of the goal are dimmed. */
export function lessonMarks({ size, given = [], goal }: Lesson, marks: Marks = {}): Marks {
  const dimmed = goal && solvedBoard(size).tiles.filter((tile) => !goal.includes(tile) && !given.includes(tile));
  return { ...marks, dimmed };
}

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
  return (
    <figure class="goal-picture">
      <Sketch lesson={lesson} board={board} />
      <figcaption>
        {messages.learn.goal}
        <span class="visually-hidden">
          {' '}
          {lesson.goal ? messages.learn.homes(lesson.goal, lesson.size.width) : messages.board.whole(boardRows(board))}
        </span>
      </figcaption>
    </figure>
  );
}

export type LevelKind = 'new' | 'practice' | 'think';

const KINDS: Record<Mode, LevelKind> = {
  watch: 'new',
  guided: 'practice',
  prompted: 'practice',
  alone: 'practice',
  exact: 'think',
  plan: 'think',
  swap: 'think',
};

export const kindOf = ({ rounds }: Lesson): LevelKind => KINDS[rounds[0]!.mode];
