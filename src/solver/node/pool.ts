import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Board } from '../../puzzle/index.ts';
import type { Tables } from '../optimal/tables.ts';
import { createShelf, type TableSource } from '../shelf.ts';
import { isSmall } from '../small.ts';
import { createSolver, needsTables } from '../solver.ts';
import type { Host, Progress, Solution, Solver } from '../types.ts';
import type { Job } from './worker.ts';

export interface PoolOptions {
  /** The calling thread is one of them, because it can begin while the others are still starting. */
  readonly threads: number;
  readonly timeLimitMs?: number | undefined;
  /** Hears of tables being built. */
  readonly onProgress?: (progress: Progress) => void;
}

/** A place for one board at a time. */
interface Lane {
  worker?: Worker;
  failure?: Error;
  tables?: Tables;
}

/** Solves boards on several threads, which start as they are needed and share one copy of the tables. */
export class SolverPool {
  private readonly options: PoolOptions;
  private readonly tablesFor: TableSource;
  private readonly solver: Solver;
  private readonly lanes: readonly Lane[];
  private readonly idle: Lane[];
  private readonly waiting: ((lane: Lane) => void)[] = [];

  constructor(host: Host, options: PoolOptions) {
    this.options = options;
    this.tablesFor = createShelf(host);
    this.solver = createSolver(host, this.tablesFor);
    this.lanes = Array.from({ length: options.threads }, () => ({}));
    this.idle = this.lanes.toReversed();
  }

  /** Call it for many boards at once: they start in the order given. */
  async solve(board: Board): Promise<Solution> {
    // Looking one up takes less time than sending it to a thread.
    if (isSmall(board)) return this.solver.solve(board);
    const lane = this.idle.pop() ?? (await new Promise<Lane>((resolve) => this.waiting.push(resolve)));
    try {
      return await this.solveOn(lane, board);
    } finally {
      const next = this.waiting.shift();
      if (next) next(lane);
      else this.idle.push(lane);
    }
  }

  /** Ends the threads. Boards that are still unsolved never settle. */
  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all(this.lanes.map(({ worker }) => worker?.terminate()));
  }

  private async solveOn(lane: Lane, board: Board): Promise<Solution> {
    const { timeLimitMs, onProgress } = this.options;
    // The thread starts up while the tables load.
    if (lane !== this.lanes[0]) {
      lane.worker ??= new Worker(new URL('./worker.js', import.meta.url)).on('error', (error) => {
        lane.failure = error;
      });
    }
    const tables = needsTables(board) ? await this.tablesFor(board, { onProgress }) : undefined;
    if (!lane.worker) return this.solver.solve(board, { timeLimitMs });
    if (lane.failure) throw lane.failure;
    const news = tables && tables !== lane.tables ? { plan: tables.plan, file: tables.file } : undefined;
    if (tables) lane.tables = tables;
    lane.worker.postMessage({ board, timeLimitMs, tables: news } satisfies Job);
    const [solution] = await once(lane.worker, 'message');
    return solution;
  }
}
