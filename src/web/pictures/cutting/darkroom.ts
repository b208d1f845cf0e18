import { connect, type RunTask } from '../../platform/worker.ts';
import type { Darkroom } from './darkroom.worker.ts';

/** A large picture is worked on in one go, which on a slow phone takes many seconds. */
const PATIENCE_SECONDS = 60;

/** Runs a job in a worker of its own, whose end gives back the memory of a large picture at once. */
export function inDarkroom<T>(job: (darkroom: RunTask<Darkroom>) => Promise<T>): Promise<T> {
  const spawn = (): Worker => new Worker(new URL('./darkroom.worker.ts', import.meta.url), { type: 'module' });
  const { run, open, close } = connect<Darkroom>(spawn, PATIENCE_SECONDS);
  open();
  return job(run).finally(close);
}
