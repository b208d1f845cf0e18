// The build keeps files whose names begin with `slidysim` out of the offline cache.
import initSqlJs from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { nextTask } from '../../../../platform/next-task.ts';
import { serve, type TaskOptions } from '../../../../platform/worker.ts';
import type { Solve } from '../solve.ts';
import { type Reason, readSlidysim } from './read.ts';

export interface Batch {
  readonly solves: readonly (Solve | Reason)[];
  /** How much of the part has been read, from 0 to 1. */
  readonly share: number;
}

/** The page takes each batch in one go, so it is sized by its moves. */
const BATCH_MOVES = 25_000;

const tasks = {
  async read(
    [file, part, parts]: [Blob, number, number],
    { onProgress }: TaskOptions<Batch>,
  ): Promise<'read' | 'otherDatabase' | 'damagedDatabase'> {
    const { Database } = await initSqlJs({ locateFile: () => wasm });
    const database = new Database(new Uint8Array(await file.arrayBuffer()));
    try {
      const history = readSlidysim(database, part, parts);
      if (!history) return 'otherDatabase';
      let [solves, moves, done]: [(Solve | Reason)[], number, number] = [[], 0, 0];
      for (const solve of history.solves) {
        solves.push(solve);
        moves += typeof solve === 'string' ? 1 : solve.moves;
        if (++done < history.count && moves < BATCH_MOVES) continue;
        onProgress?.({ solves, share: done / history.count });
        [solves, moves] = [[], 0];
        await nextTask();
      }
      return 'read';
    } catch {
      return 'damagedDatabase';
    }
  },
};

export type SlidysimTasks = typeof tasks;

serve(tasks);
