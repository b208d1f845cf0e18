import { applyMoves, type Board, cellDistance, type Direction, homeOf, isSolvable } from '../puzzle/index.ts';
import { type Idea, ideaOf, tileMovedBy } from './idea.ts';
import { type Stage, stagesOf } from './method/stages.ts';
import { type Step, stageSteps } from './method/steps.ts';

/** The three stages of a hint: the goal (in `step`, with what to light and the moves to show), the idea, the move. */
export interface Hint {
  readonly step: Step;
  readonly idea: Idea;
  readonly move: { readonly tile: number; readonly direction: Direction };
}

/** The method's advice, from the board alone. None on a solved or unsolvable board. */
export function hintFor(board: Board, stages: readonly Stage[] = stagesOf(board)): Hint | undefined {
  const step = isSolvable(board) ? stageSteps(board, stages)[0] : undefined;
  if (!step) return undefined;
  const direction = step.moves[0]!;
  return { step, idea: ideaOf(board, step), move: { tile: tileMovedBy(board, direction), direction } };
}

/** As many moves as a watcher can take in at once. */
const SHOWN_MOVES = 5;

/** A "shortest way" hint from a solver's solution of this board. `proven` says that none is shorter. */
export function shortestHint(board: Board, solution: readonly Direction[], proven: boolean): Hint | undefined {
  const direction = solution[0];
  if (!direction) return undefined;
  const tile = tileMovedBy(board, direction);
  const home = homeOf(board, tile);
  const nearer = cellDistance(board, board.gap, home) < cellDistance(board, applyMoves(board, [direction]).gap, home);
  return {
    step: {
      goal: { kind: 'shortest', moves: solution.length, proven },
      tiles: [tile],
      cells: [home],
      moves: solution.slice(0, SHOWN_MOVES),
    },
    idea: { kind: 'shortest', tile, nearer },
    move: { tile, direction },
  };
}
