import { applyMoves, type Board, columnOf, type Direction, requireSolvable } from '../../puzzle/index.ts';
import { type Decision, decide, nookOf } from './policy.ts';
import { routeFinder } from './route.ts';
import { finishedColumns, finishedTiles, isHome, type Stage, stageReached, stagesOf } from './stages.ts';

/** What a step achieves. `side` says where the tile ends up, seen from the other tile named. */
export type Goal =
  | { readonly kind: 'corner' | 'finish'; readonly tile: number }
  | { readonly kind: 'place'; readonly tile: number; readonly neighbour: number; readonly side: 'below' | 'right' }
  | { readonly kind: 'clear' | 'park' | 'roll'; readonly tile: number; readonly partner: number }
  | { readonly kind: 'follow'; readonly tile: number; readonly partner: number; readonly side: 'below' | 'right' }
  | { readonly kind: 'rotate'; readonly tiles: readonly number[] }
  | { readonly kind: 'shortest'; readonly moves: number; readonly proven: boolean };

export interface Step {
  readonly goal: Goal;
  /** The tiles that the step is about, to be lit. */
  readonly tiles: readonly number[];
  /** Where each of them stands when the step is done. */
  readonly cells: readonly number[];
  readonly moves: readonly Direction[];
}

/** A decision, and the board that its move makes. */
interface Played extends Decision {
  readonly after: Board;
}

function playStage(start: Board, stage: Stage, stages: readonly Stage[]): Played[] {
  const played: Played[] = [];
  let board = start;
  let columns = -1;
  let routeTo = routeFinder(board, []);
  while (!stage.tiles.every((tile) => isHome(board, tile))) {
    // A whole column can fall into place on the way, and is then kept like any other finished work.
    if (finishedColumns(board) !== columns) {
      columns = finishedColumns(board);
      routeTo = routeFinder(
        board,
        finishedTiles(board, stages).map((tile) => tile - 1),
      );
    }
    const decision = decide(board, stage, routeTo);
    board = applyMoves(board, [decision.move]);
    played.push({ ...decision, after: board });
  }
  return played;
}

function stepOf(goal: Goal, tiles: readonly number[], played: readonly Played[]): Step[] {
  const end = played.at(-1)?.after;
  if (!end) return [];
  return [{ goal, tiles, cells: tiles.map((tile) => end.tiles.indexOf(tile)), moves: played.map(({ move }) => move) }];
}

function placeGoal(board: Board, tile: number): Goal {
  if (tile === 1) return { kind: 'corner', tile };
  return columnOf(board, tile - 1) === 0
    ? { kind: 'place', tile, neighbour: tile - board.width, side: 'below' }
    : { kind: 'place', tile, neighbour: tile - 1, side: 'right' };
}

/** Names each part of a pair's trick by what it turns out to achieve, so a step's goal is always met by its moves. */
function pairSteps(start: Board, stage: Stage, played: readonly Played[]): Step[] {
  const [first, second] = stage.tiles as [number, number];
  const side = stage.kind === 'row-end' ? 'below' : 'right';
  const before = (index: number): Board => played[index - 1]?.after ?? start;
  const { inner, inward } = nookOf(start, stage);
  // The second tile is also being cleared when it backs away from behind the first, whichever rule made the move.
  const clears = ({ rule, after }: Played, index: number): boolean =>
    before(index).tiles[after.gap] === second &&
    (rule === 'clear' ||
      (after.tiles[inner] === first && after.gap === inner + inward && after.tiles[inner + 2 * inward] === second));
  const cleared = played.findLastIndex(clears) + 1;
  const parked = played.findIndex(({ rule }) => rule === 'follow' || rule === 'roll');
  const linedUp = played.findIndex(({ rule }) => rule === 'roll');
  return [
    ...stepOf({ kind: 'clear', tile: second, partner: first }, [second], played.slice(0, cleared)),
    ...stepOf({ kind: 'park', tile: first, partner: second }, [first], played.slice(cleared, parked)),
    ...stepOf({ kind: 'follow', tile: second, partner: first, side }, [second], played.slice(parked, linedUp)),
    ...stepOf({ kind: 'roll', tile: first, partner: second }, stage.tiles, played.slice(linedUp)),
  ];
}

/** The steps that finish the stage in hand; none on the solved board. The board must be solvable. */
export function stageSteps(board: Board, stages: readonly Stage[] = stagesOf(board)): Step[] {
  const stage = stages[stageReached(board, stages)];
  if (!stage) return [];
  const played = playStage(board, stage, stages);
  if (stage.kind === 'tile') return stepOf(placeGoal(board, stage.tiles[0]!), stage.tiles, played);
  if (stage.kind !== 'last-three') return pairSteps(board, stage, played);
  if (played.length > 1) return stepOf({ kind: 'rotate', tiles: stage.tiles }, stage.tiles, played);
  const last = board.tiles.at(-1)!;
  return stepOf({ kind: 'finish', tile: last }, [last], played);
}

/** Solves a board as a person is taught to. Throws a `PuzzleError` if it is unsolvable. */
export function methodSteps(start: Board, stages: readonly Stage[] = stagesOf(start)): Step[] {
  const steps: Step[] = [];
  let board = requireSolvable(start);
  while (stageReached(board, stages) < stages.length) {
    for (const step of stageSteps(board, stages)) {
      steps.push(step);
      board = applyMoves(board, step.moves);
    }
  }
  return steps;
}
