export { quickSolution } from './short/reduction.ts';
export { bestMoves, exactDistance, isSmall, shortestSolution } from './small.ts';
export { canSolveOptimally, createSolver, DEFAULT_TIME_LIMIT_MS } from './solver.ts';
export type * from './types.ts';
export { keepGoing, throwIfAborted } from './work.ts';
