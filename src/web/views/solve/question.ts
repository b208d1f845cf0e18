// What is asked of the solver. The address holds it, as `board`, `goal`, `metric` and `way`.
import {
  type Board,
  formatBoard,
  type Goal,
  goalBoard,
  goalNameOf,
  isGoalName,
  parseBoard,
} from '../../../puzzle/index.ts';
import type { Metric } from '../../../solver/index.ts';
import type { Params } from '../../platform/router.ts';

export type Way = 'shortest' | 'steps';

export interface Terms {
  readonly goal: Goal;
  readonly metric: Metric;
  readonly way: Way;
}

export interface Question extends Terms {
  readonly board: Board;
}

/** Throws a PuzzleError for a board or a goal that cannot be read. With no board, there are only terms. */
export function readQuestion(params: Params): Terms | Question {
  const { goal: written = 'gap-last' } = params;
  const goal = isGoalName(written) ? written : parseBoard(written);
  const metric = params.metric === 'slides' ? 'slides' : 'moves';
  const terms: Terms = { goal, metric, way: params.way === 'steps' ? 'steps' : 'shortest' };
  if (params.board === undefined) return terms;
  const board = parseBoard(params.board);
  return { ...terms, board, goal: isGoalName(goal) ? goal : (goalNameOf(goalBoard(board, goal)) ?? goal) };
}

export function paramsOf({ board, goal, metric, way }: Terms & { board?: Board | undefined }): Params {
  return {
    board: board && formatBoard(board),
    goal: goal === 'gap-last' ? undefined : isGoalName(goal) ? goal : formatBoard(goal),
    metric: metric === 'slides' ? metric : undefined,
    way: way === 'steps' ? way : undefined,
  };
}

/** A goal's name as a message selects by it. */
export const goalKind = (goal: Goal): 'last' | 'first' | 'snail' | 'own' =>
  isGoalName(goal) ? ({ 'gap-last': 'last', 'gap-first': 'first', snail: 'snail' } as const)[goal] : 'own';
