import { canProve, type Split } from '../../../../coach/speed/index.ts';
import { useTask } from '../../../engine/use-task.ts';
import { connect } from '../../../platform/worker.ts';
import type { FewestTasks } from './fewest.worker.ts';

/** Tables are built in one go, which on a slow phone takes many seconds. */
const PATIENCE_SECONDS = 60;

const { run } = connect<FewestTasks>(
  () => new Worker(new URL('./fewest.worker.ts', import.meta.url), { type: 'module' }),
  PATIENCE_SECONDS,
);
const proven = new WeakMap<Split, number>();

export const withFewest = (splits: readonly Split[]): Split[] =>
  splits.map((split) => ({ ...split, fewest: proven.get(split) }));

/** Proves the fewest moves of these splits while `active`, for `withFewest` to give. Returns whether that is over. */
export function useFewest(splits: readonly Split[], active = true): boolean {
  const missing = (): Split[] => splits.filter((split) => !proven.has(split) && canProve(split.phase));
  const { status } = useTask(
    {},
    async (signal) => {
      for (const split of active ? missing() : []) {
        proven.set(split, await run('fewest', { board: split.board, phase: split.phase.id }, { signal }));
      }
    },
    active && splits,
  );
  return status.value === 'failed' || missing().length === 0;
}
