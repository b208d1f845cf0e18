import { applyMoves, cancelMoves, isSolved, manhattanDistance, requireSolvable } from '../../puzzle/index.ts';
import {
  canSolveOptimally,
  DEFAULT_TIME_LIMIT_MS,
  type Host,
  keepGoing,
  type Solution,
  type Solver,
  type StopSignal,
} from '../../solver/index.ts';
import { Ledger } from './ledger.ts';
import { proveAll } from './prove.ts';
import type { PlayedGame, Review, ReviewProgress } from './types.ts';

export interface ReviewOptions {
  readonly solver: Solver;
  readonly host: Pick<Host, 'now' | 'pause'>;
  /** Set-up is not counted. The default is 30 seconds where moves can be judged, and one second elsewhere. */
  readonly timeLimitMs?: number | undefined;
  /** Once it is aborted, the review rejects with its reason. */
  readonly signal?: StopSignal | undefined;
  /** Each review that it is given keeps all that the one before had proven. */
  readonly onProgress?: ((progress: ReviewProgress) => void) | undefined;
}

const JUDGING_MS = 30_000;
const REPORT_MS = 100;

async function judgeMoves(game: PlayedGame, options: ReviewOptions): Promise<Review> {
  const { solver, host, timeLimitMs = JUDGING_MS, signal, onProgress } = options;
  const ledger = new Ledger(game);
  const exact = await solver.prepare(game.start, {
    signal,
    onProgress: (progress) => progress.kind === 'tables' && onProgress?.(progress),
  });
  const work = proveAll(ledger, exact);
  const deadline = host.now() + timeLimitMs;
  let reportAt = host.now() + REPORT_MS;
  await keepGoing(host, signal, () => {
    const { done } = work.next();
    if (onProgress && host.now() >= reportAt) {
      onProgress({ kind: 'review', review: ledger.review() });
      reportAt = host.now() + REPORT_MS;
    }
    return !done && host.now() < deadline;
  });
  const start = ledger.positions[0]!;
  if (start.atLeast < start.atMost) {
    // With no proof, there should still be something better to compare with than the game itself.
    const limit = Math.min(timeLimitMs, DEFAULT_TIME_LIMIT_MS);
    const { moves, optimal } = await solver.solve(game.start, { signal, timeLimitMs: limit });
    ledger.addSolution(start, moves, optimal);
  }
  ledger.spread();
  return ledger.review();
}

async function compareWithBest({ start, moves }: PlayedGame, options: ReviewOptions): Promise<Review> {
  const { solver, timeLimitMs, signal, onProgress } = options;
  const unproven = [...moves.keys()];
  let best = isSolved(applyMoves(start, moves)) ? cancelMoves(moves) : undefined;
  let atLeast = manhattanDistance(start);
  const review = (): Review => {
    const fewest = best?.length === atLeast ? atLeast : undefined;
    return { fewest, atLeast, best, distances: [fewest, ...moves.map(() => undefined)], mistakes: [], unproven };
  };
  const consider = ({ moves: found, optimal }: Solution): Review => {
    if (!best || found.length < best.length) best = found;
    if (optimal) atLeast = found.length;
    return review();
  };
  return consider(
    await solver.solve(start, {
      signal,
      timeLimitMs,
      onProgress(progress) {
        if (progress.kind === 'bound') atLeast = Math.max(atLeast, progress.atLeast);
        if (progress.kind === 'solution') onProgress?.({ kind: 'review', review: consider(progress.solution) });
      },
    }),
  );
}

/**
 * Judges every move of a game that the solver can solve optimally, and compares a larger one with the best solution
 * found. Rejects with a PuzzleError if the board is unsolvable or a move is illegal.
 */
export async function reviewGame(game: PlayedGame, options: ReviewOptions): Promise<Review> {
  applyMoves(requireSolvable(game.start), game.moves);
  return canSolveOptimally(game.start) ? judgeMoves(game, options) : compareWithBest(game, options);
}
