import { type Board, type Direction, manhattanDistance } from '../../puzzle/index.ts';
import type { Metric } from '../types.ts';
import type { Work } from '../work.ts';
import { Pace } from './pace.ts';
import { StagedRun } from './staged-run.ts';

/** The best answer so far, which other searches may also improve. */
export interface Incumbent {
  readonly moves: readonly Direction[];
  nodes: number;
  offer(moves: Direction[]): void;
}

const FIRST_RUN_MS = 1;
const GROWTH = 8;
/** A run that is cut off ends badly, so the last one aims a little short of the deadline. */
const LAST_RUN_SHARE = 0.94;
/** Time kept back for reduction to finish a run that is cut off. */
const RESERVE_MS_PER_CELL = 0.01;
/** Typical of a good solution's length, as a multiple of the Manhattan distance. */
const FIRST_GUESS = 2.5;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Offers ever shorter solutions, from ever wider beams, until the deadline. */
export function* shorten(
  board: Board,
  best: Incumbent,
  now: () => number,
  deadline: number,
  metric: Metric = 'moves',
): Work {
  const pace = new Pace(now);
  const cutOff = deadline - RESERVE_MS_PER_CELL * board.tiles.length;
  const isOutOfTime = (): boolean => now() >= cutOff;
  let wantedMs = FIRST_RUN_MS;
  for (let run = 0; !isOutOfTime(); run++) {
    const start = now();
    const leftMs = (cutOff - start) * LAST_RUN_SHARE;
    const plan = {
      budgetMs: wantedMs * 3 > leftMs ? leftMs : wantedMs,
      isOutOfTime,
      metric,
      toBeat: metric === 'moves' ? best.moves.length : 2 * best.moves.length,
      expectedMoves: run === 0 ? Math.ceil(FIRST_GUESS * manhattanDistance(board)) : best.moves.length,
      mirrored: run % 2 === 1,
      // From 0.7 to 1.3, and never the same twice.
      lean: 0.7 + 0.6 * ((0.5 + run * GOLDEN_RATIO) % 1),
    };
    best.offer(yield* new StagedRun(plan, pace, best).solve(board));
    wantedMs = Math.max(now() - start, FIRST_RUN_MS) * GROWTH;
    yield;
  }
}
