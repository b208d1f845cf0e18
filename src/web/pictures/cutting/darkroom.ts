import { type Remote, wrap } from 'comlink';
import type { Darkroom } from './darkroom.worker.ts';

/** Runs a job in a worker of its own, whose end gives back the memory of a large picture at once. */
export function inDarkroom<T>(job: (darkroom: Remote<Darkroom>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./darkroom.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.addEventListener('error', reject);
    job(wrap<Darkroom>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
