import { findPhase, phaseProver } from '../../../../coach/speed/index.ts';
import { type Board, formatSize } from '../../../../puzzle/index.ts';
import { serve, type TaskOptions } from '../../../platform/worker.ts';

/** Those of one size only, because their tables take up to 30 MB. */
let provers = { size: '', byPhase: new Map<string, ReturnType<typeof phaseProver>>() };

const tasks = {
  async fewest({ board, phase }: { board: Board; phase: string }, _options: TaskOptions<never>): Promise<number> {
    if (provers.size !== formatSize(board)) provers = { size: formatSize(board), byPhase: new Map() };
    const { byPhase } = provers;
    if (!byPhase.has(phase)) byPhase.set(phase, phaseProver(board, findPhase(board, phase)!));
    return byPhase.get(phase)!(board);
  },
};

export type FewestTasks = typeof tasks;

serve(tasks);
