import { type Board, countSlides, DIRECTIONS, type Direction, movesOfSlide, reach } from '../puzzle/index.ts';
import type { Metric } from './types.ts';

export const METRICS: readonly Metric[] = ['moves', 'slides'];

export const lengthIn = (metric: Metric, moves: readonly Direction[]): number =>
  metric === 'slides' ? countSlides(moves) : moves.length;

/** Everything that can be played on a board and counts as one. */
export function playsOf(board: Board, metric: Metric): Direction[][] {
  return DIRECTIONS.flatMap((direction) => {
    const length = Math.min(reach(board, direction), metric === 'slides' ? Infinity : 1);
    return Array.from({ length }, (_, index) => movesOfSlide({ direction, count: index + 1 }));
  });
}

/** Every solution of a board has the parity of its estimate, when moves are counted. */
export const firstBound = (estimate: number, atLeast: number): number =>
  estimate && estimate + 2 * Math.max(0, Math.ceil((atLeast - estimate) / 2));
