// A thread of the pool. It solves one board at a time, on tables that the main thread has made ready.
import { parentPort } from 'node:worker_threads';
import type { Board } from '../../puzzle/index.ts';
import type { Plan } from '../optimal/plans.ts';
import { openTables, type Tables } from '../optimal/tables.ts';
import { createSolver } from '../solver.ts';

export interface Job {
  readonly board: Board;
  readonly timeLimitMs: number | undefined;
  /** Sent when they differ from those of the last job that had any. The file is in shared memory. */
  readonly tables: { readonly plan: Plan; readonly file: Uint8Array } | undefined;
}

let tables: Tables;
// Nothing else runs on this thread, so a pause has nothing to wait for.
const solver = createSolver({ now: () => performance.now(), pause: async () => {} }, async () => tables);

parentPort!.on('message', async (job: Job) => {
  if (job.tables) tables = openTables(job.tables.plan, job.tables.file);
  parentPort!.postMessage(await solver.solve(job.board, { timeLimitMs: job.timeLimitMs }));
});
