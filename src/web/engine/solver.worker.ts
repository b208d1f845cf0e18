// The solver's worker. Its tasks share one solver, and take turns whenever it pauses.
import { type PlayedGame, type Review, type ReviewProgress, reviewGame } from '../../coach/index.ts';
import type { Board } from '../../puzzle/index.ts';
import { createSolver, type Progress, type Solution, type SolveOptions } from '../../solver/index.ts';
import { serve, type TaskOptions } from '../platform/worker.ts';
import { explain } from './explain.ts';
import { host } from './host.ts';

const solver = createSolver(host);

const tasks = {
  solve: ({ board, ...asked }: { board: Board } & SolveOptions, options: TaskOptions<Progress>): Promise<Solution> =>
    solver.solve(board, { ...asked, ...options }),
  explain,
  coachMoves: async (board: Board, options: TaskOptions<number>): Promise<number> =>
    (await explain(board, options)).reduce((sum, { moves }) => sum + moves.length, 0),
  review: (
    { timeLimitMs, ...game }: PlayedGame & { timeLimitMs: number | undefined },
    options: TaskOptions<ReviewProgress>,
  ): Promise<Review> => reviewGame(game, { ...options, solver, host, timeLimitMs }),
};

export type SolverTasks = typeof tasks;

serve(tasks);
