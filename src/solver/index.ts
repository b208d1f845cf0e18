export { DEFAULT_MOST_SOLUTIONS } from './all.ts';
export { DistanceError } from './deal.ts';
export { lengthIn, METRICS } from './metric.ts';
export { canSolveOptimally } from './plans.ts';
export { quickSolution } from './short/reduction.ts';
export { bestMoves, exactDistance, isSmall, shortestSolution } from './small.ts';
export { createSolver, DEFAULT_TIME_LIMIT_MS } from './solver.ts';
export type * from './types.ts';
export { keepGoing, throwIfAborted } from './work.ts';
