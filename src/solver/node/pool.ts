import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Board, cellCount } from '../../puzzle/index.ts';
import { easyProof } from '../easy.ts';
import { ChoosingSearch } from '../optimal/choosing-search.ts';
import type { PatternPlan } from '../optimal/patterns.ts';
import { openTables } from '../optimal/tables.ts';
import { planFor } from '../plans.ts';
import { createShelf, type Shelf } from '../shelf.ts';
import { isSmall } from '../small.ts';
import { createSolver } from '../solver.ts';
import type { Host, Solution, SolveOptions, Solver } from '../types.ts';
import { ThreadedProof } from './threaded-proof.ts';
import type { Job } from './worker.ts';

export interface PoolOptions extends Omit<SolveOptions, 'signal'> {
  /** The calling thread is one of them, because it can begin while the others are still starting. */
  readonly threads: number;
}

const MOST_CELLS_FOR_ONE_THREAD = 16;

/** A place for one board at a time. */
interface Lane {
  worker?: Worker;
  failure?: Error;
  tables?: Uint8Array;
}

/**
 * Solves boards on several threads, which start as they are needed and share one copy of the tables. Proofs of 5×5 go
 * one at a time, each on all the threads. `onProgress` hears of those, and of tables being built.
 */
export class SolverPool {
  private readonly host: Host;
  private readonly options: PoolOptions;
  private readonly shelf: Shelf;
  private readonly solver: Solver;
  private readonly lanes: readonly Lane[];
  private readonly idle: Lane[];
  private readonly waiting: ((lane: Lane) => void)[] = [];
  private readonly closing = new AbortController();
  private lastThreaded: Promise<unknown> = Promise.resolve();

  constructor(host: Host, options: PoolOptions) {
    this.host = host;
    this.options = options;
    this.shelf = createShelf(host);
    this.solver = createSolver(host, this.shelf);
    this.lanes = Array.from({ length: options.threads }, () => ({}));
    this.idle = this.lanes.toReversed();
  }

  /** Call it for many boards at once: they start in the order given. */
  async solve(board: Board): Promise<Solution> {
    // Looking one up takes less time than sending it to a thread.
    const { metric, all } = this.options;
    if (isSmall(board) && metric !== 'slides' && all === undefined) return this.solver.solve(board, this.question);
    const plan = planFor(board, this.options, this.host);
    // An easy board must not wait for tables that are being built for others.
    if (plan && !this.shelf.has(plan) && easyProof(board, this.options)) return this.solver.solve(board, this.question);
    if (plan && cellCount(board) > MOST_CELLS_FOR_ONE_THREAD) {
      const solution = this.lastThreaded.then(() => this.solveTogether(board));
      this.lastThreaded = solution.catch(() => {});
      return solution;
    }
    const lane = this.idle.pop() ?? (await new Promise<Lane>((resolve) => this.waiting.push(resolve)));
    try {
      return await this.solveOn(lane, board);
    } finally {
      const next = this.waiting.shift();
      if (next) next(lane);
      else this.idle.push(lane);
    }
  }

  /** Ends the threads. Boards that are still unsolved reject, or never settle. */
  async close(): Promise<void> {
    this.waiting.length = 0;
    this.closing.abort();
    await Promise.all(this.lanes.map(({ worker }) => worker?.terminate()));
  }

  private get question(): SolveOptions {
    const { goal, metric, all, timeLimitMs } = this.options;
    return { goal, metric, all, timeLimitMs };
  }

  private async solveTogether(board: Board): Promise<Solution> {
    const { threads, onProgress } = this.options;
    let proof: ThreadedProof | undefined;
    // A solve runs one proof at a time.
    const solver = createSolver(this.host, this.shelf, (plan, file) => (aimed, atLeast) => {
      proof?.close();
      const tables = openTables(plan as PatternPlan, file);
      return new ChoosingSearch(tables, aimed, atLeast, (pair, bound) => {
        proof = new ThreadedProof({ plan: tables.plan, file, aimed, atLeast: bound, pair }, threads);
        return proof;
      });
    });
    try {
      return await solver.solve(board, { ...this.question, onProgress, signal: this.closing.signal });
    } finally {
      proof?.close();
    }
  }

  private async solveOn(lane: Lane, board: Board): Promise<Solution> {
    const { host, question } = this;
    // The thread starts up while the tables load.
    if (lane !== this.lanes[0]) {
      lane.worker ??= new Worker(new URL('./worker.js', import.meta.url)).on('error', (error) => {
        lane.failure = error;
      });
    }
    const plan = planFor(board, question, host);
    const tables = plan && (await this.shelf.take(plan, this.options));
    if (!lane.worker) return this.solver.solve(board, question);
    if (lane.failure) throw lane.failure;
    const news = tables === lane.tables ? undefined : tables;
    if (tables) lane.tables = tables;
    const means = { tables: host.tables, roomy: host.roomy };
    lane.worker.postMessage({ board, options: question, means, tables: news } satisfies Job);
    const [solution] = await once(lane.worker, 'message');
    return solution;
  }
}
