import { applyMoves, requireSolvableTo } from '../../puzzle/index.ts';
import { canSolveOptimally, DEFAULT_TIME_LIMIT_MS } from '../../solver/index.ts';
import { reviewLarge } from './large.ts';
import { isProven, Ledger } from './ledger.ts';
import { prepare, proveAll, workAt } from './prove.ts';
import type { PlayedGame, Review, ReviewOptions } from './types.ts';

const JUDGING_MS = 30_000;

async function judgeMoves(game: PlayedGame, options: ReviewOptions): Promise<Review> {
  const { solver, goal, timeLimitMs = JUDGING_MS, signal } = options;
  const ledger = new Ledger(game, goal);
  const exact = await prepare(game.start, options);
  await workAt(proveAll(ledger, exact), () => ledger.review(), { ...options, timeLimitMs });
  const start = ledger.positions[0]!;
  if (!isProven(start)) {
    // With no proof, there should still be something better to compare with than the game itself.
    const limit = Math.min(timeLimitMs, DEFAULT_TIME_LIMIT_MS);
    const { moves, optimal } = await solver.solve(game.start, { goal, signal, timeLimitMs: limit });
    ledger.addSolution(start, moves, optimal);
  }
  ledger.spread();
  return ledger.review();
}

/**
 * Judges every move of a game that the solver can solve optimally, and the last moves of a larger one. Rejects with a
 * PuzzleError if the board is unsolvable or a move is illegal.
 */
export async function reviewGame(game: PlayedGame, options: ReviewOptions): Promise<Review> {
  applyMoves(requireSolvableTo(game.start, options.goal), game.moves);
  return canSolveOptimally(game.start) ? judgeMoves(game, options) : reviewLarge(game, options);
}
