// A thread that helps with one proof, or else solves one board at a time for the pool. The main thread has made the
// tables ready, in shared memory.
import { parentPort, workerData } from 'node:worker_threads';
import type { Board } from '../../puzzle/index.ts';
import { createSolver } from '../solver.ts';
import type { Means, SolveOptions } from '../types.ts';
import { searchShare } from './threaded-proof.ts';

export interface Job {
  readonly board: Board;
  readonly options: SolveOptions;
  readonly means: Means;
  /** Sent when they differ from those of the last job that had any. */
  readonly tables: Uint8Array | undefined;
}

let tables: Uint8Array;

async function solve(job: Job): Promise<void> {
  tables = job.tables ?? tables;
  // Nothing else runs on this thread, so a pause has nothing to wait for.
  const host = { ...job.means, now: () => performance.now(), pause: async () => {} };
  parentPort!.postMessage(
    await createSolver(host, { has: () => true, take: async () => tables }).solve(job.board, job.options),
  );
}

if (workerData) searchShare(workerData);
else parentPort!.on('message', solve);
