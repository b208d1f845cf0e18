// The coach's review, to any goal.
import { type Mistake, type PlayedGame, type Review, type ReviewOptions, reviewGame } from '../coach/index.ts';
import {
  applyMoves,
  type Direction,
  type Goal,
  requireSolvableTo,
  type Turning,
  toUsualGoal,
} from '../puzzle/index.ts';
import { canSolveOptimally, type Solution } from '../solver/index.ts';

export type GoalReviewOptions = ReviewOptions & { readonly goal?: Goal | undefined };

const JUDGING_MS = 30_000;

function turnedBack(review: Review, { direction }: Turning): Review {
  const mistakes = review.mistakes.map(({ index, played, better }) => ({
    index,
    played: direction(played),
    better: better && direction(better),
  }));
  return { ...review, best: review.best?.map(direction), mistakes };
}

/** For goals that the coach does not know. Each position off the shortest way in hand is solved afresh. */
async function reviewBySolving({ start, moves }: PlayedGame, options: GoalReviewOptions): Promise<Review> {
  const { solver, host, goal, signal, onProgress } = options;
  const judges = canSolveOptimally(start);
  if (judges) {
    await solver.prepare(start, { goal, signal, onProgress: (step) => step.kind === 'tables' && onProgress?.(step) });
  }
  const { timeLimitMs = judges ? JUDGING_MS : undefined } = options;
  const deadline = host.now() + (timeLimitMs ?? 0);
  const shortest = ({ optimal, moves: way }: Solution): Direction[] | undefined => (optimal ? way : undefined);
  const first = await solver.solve(start, { goal, signal, timeLimitMs });
  const mistakes: Mistake[] = [];
  const unproven: number[] = [];
  let [board, way] = [start, shortest(first)];
  const distances = [way?.length];
  for (const [index, played] of moves.entries()) {
    const [before, left] = [way, deadline - host.now()];
    board = applyMoves(board, [played]);
    if (!judges) way = undefined;
    else if (before?.[0] === played) way = before.slice(1);
    else way = left > 0 ? shortest(await solver.solve(board, { goal, signal, timeLimitMs: left })) : undefined;
    distances.push(way?.length);
    if (!before || !way) unproven.push(index);
    else if (way.length > before.length) mistakes.push({ index, played, better: before[0] });
  }
  return { fewest: distances[0], atLeast: first.atLeast, best: first.moves, distances, mistakes, unproven };
}

export async function reviewToGoal(game: PlayedGame, options: GoalReviewOptions): Promise<Review> {
  applyMoves(requireSolvableTo(game.start, options.goal), game.moves);
  const turning = toUsualGoal(game.start, options.goal);
  if (!turning) return reviewBySolving(game, options);
  const review = await reviewGame(
    { start: turning.board, moves: game.moves.map(turning.direction) },
    {
      ...options,
      onProgress:
        options.onProgress &&
        ((step) =>
          options.onProgress!(step.kind === 'review' ? { ...step, review: turnedBack(step.review, turning) } : step)),
    },
  );
  return turnedBack(review, turning);
}
