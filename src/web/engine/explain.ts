import { methodSteps, type Step, stagesOf } from '../../coach/index.ts';
import { applyMoves, type Board } from '../../puzzle/index.ts';
import { keepGoing } from '../../solver/index.ts';
import type { TaskOptions } from '../platform/worker.ts';
import { host } from './host.ts';

/** The coach's steps, a stage at a time: the largest boards take seconds, and a cancel has to be heard. */
export async function explain(start: Board, { signal, onProgress }: TaskOptions<number>): Promise<Step[]> {
  const stages = stagesOf(start);
  const steps: Step[] = [];
  let board = start;
  let done = 0;
  await keepGoing(host, signal, () => {
    for (const step of methodSteps(board, stages.slice(0, ++done))) {
      steps.push(step);
      board = applyMoves(board, step.moves);
    }
    onProgress?.(done / stages.length);
    return done < stages.length;
  });
  return steps;
}
