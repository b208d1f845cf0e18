// Searching and inventing riddles, off the page's thread. The worker loads at the first task.
import { connect } from '../platform/worker.ts';
import type { RiddleTasks } from './riddles.worker.ts';

/** Finding the way back from a dead end takes several searches, with no pause between them. */
const PATIENCE_SECONDS = 40;

export const { run: inRiddleWorker } = connect<RiddleTasks>(
  () => new Worker(new URL('./riddles.worker.ts', import.meta.url), { type: 'module' }),
  PATIENCE_SECONDS,
);
