import { applyMoves, type Board, DIRECTIONS, type Direction, isSolved, reach } from '../../puzzle/index.ts';
import { tileMovedBy } from '../idea.ts';
import { isHome, type Stage, stagesOf } from '../method/stages.ts';
import { methodSteps, type Step } from '../method/steps.ts';
import type { Distance } from './distance.ts';
import type { Lesson } from './lesson.ts';

export const goalMet = ({ goal }: Lesson, board: Board): boolean =>
  goal ? goal.every((tile) => isHome(board, tile)) : isSolved(board);

/** The method's stages as far as the goal. Steering one tile is taught on a board whose method has no such stage. */
export function lessonStages({ size, given = [], goal }: Lesson): Stage[] {
  if (!goal) return stagesOf(size);
  const wanted = [...given, ...goal];
  const stages = stagesOf(size).filter(({ tiles }) => tiles.every((tile) => wanted.includes(tile)));
  return stages.length > 0 ? stages : [{ kind: 'tile', tiles: goal, line: 0 }];
}

export const lessonSteps = (lesson: Lesson, board: Board): Step[] => methodSteps(board, lessonStages(lesson));

export function allowedMoves({ given = [] }: Lesson, board: Board): Direction[] {
  return DIRECTIONS.filter((move) => reach(board, move) > 0 && !given.includes(tileMovedBy(board, move)));
}

/** The moves that start a shortest way to the goal. */
export function movesNearer(lesson: Lesson, board: Board, distance: Distance): Direction[] {
  return allowedMoves(lesson, board).filter((move) => distance(applyMoves(board, [move])) < distance(board));
}
