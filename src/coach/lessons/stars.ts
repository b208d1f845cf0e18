import { type Attempt, countedMoves } from './attempt.ts';
import type { Deal } from './deal.ts';

export type Stars = 1 | 2 | 3;

/** Whether the round shows what the child can do unaided. */
export const isScored = ({ round }: Pick<Deal, 'round'>): boolean => ['alone', 'exact', 'plan'].includes(round.mode);

/**
 * The most moves that earn three stars. The fewest are out of any person's reach on a whole 4×4, so where the method
 * is being practised, the mark is the method's own count and a quarter more.
 */
export function threeStarMoves({ round, par, methodMoves }: Deal): number {
  return round.mode === 'alone' ? Math.floor(methodMoves * 1.25) : (par ?? 0);
}

export function starsOf(attempt: Attempt): Stars {
  if (!isScored(attempt)) return 3;
  const [moves, mark] = [countedMoves(attempt.game).length, threeStarMoves(attempt)];
  if (moves <= mark && !attempt.game.hinted) return 3;
  return moves <= 2 * mark + 4 ? 2 : 1;
}

/** A lesson's stars: the rounded mean of its scored rounds, so that one slip does not spoil it. */
export function lessonStars(attempts: readonly Attempt[]): Stars {
  const stars = attempts.filter(isScored).map(starsOf);
  return stars.length === 0
    ? 3
    : (Math.round(stars.reduce<number>((sum, one) => sum + one, 0) / stars.length) as Stars);
}
