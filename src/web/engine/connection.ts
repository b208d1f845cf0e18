// The page's side. It starts the worker at the first task, and replaces one that fails or falls silent.
import type { Reply, Request, Start, TaskName, TaskOptions, Tasks } from './protocol.ts';

/** The worker could not be loaded, or failed twice. A later task tries afresh. */
export class SolverFailure extends Error {}

export type RunTask = <Name extends TaskName>(
  task: Name,
  input: Tasks[Name]['input'],
  options?: TaskOptions<Tasks[Name]['progress']>,
) => Promise<Tasks[Name]['result']>;

interface Job {
  readonly start: Start;
  readonly report: (progress: unknown) => void;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
  retried: boolean;
}

// A browser that ends a worker tells nobody. Silence is counted in pings, since a sleeping device stops both sides.
const PING_MS = 1000;
const MOST_UNANSWERED = 8;

export function connect(spawn: () => Worker): RunTask {
  const jobs = new Map<number, Job>();
  let worker: Worker | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  /** Undefined until the worker first speaks: loading its code may take any time. */
  let unanswered: number | undefined;
  let lastId = 0;

  const send = (request: Request): void => worker?.postMessage(request);

  function finish(id: number): Job | undefined {
    const job = jobs.get(id);
    jobs.delete(id);
    if (jobs.size === 0) {
      clearInterval(watchdog);
      watchdog = undefined;
    }
    return job;
  }

  function receive({ data: reply }: MessageEvent<Reply>): void {
    unanswered = 0;
    if (reply.kind === 'progress') jobs.get(reply.id)?.report(reply.value);
    else if (reply.kind === 'result') finish(reply.id)?.resolve(reply.value);
    else if (reply.kind === 'failure' && jobs.has(reply.id)) replaceWorker(reply.message);
  }

  function ping(): void {
    if (unanswered === undefined) return;
    if (++unanswered > MOST_UNANSWERED) replaceWorker('The worker stopped answering.');
    else send({ kind: 'ping' });
  }

  function startWorker(): Worker {
    unanswered = undefined;
    const fresh = spawn();
    fresh.onmessage = receive;
    fresh.onerror = (event) => {
      event.preventDefault();
      replaceWorker(event.message || 'The worker could not be loaded.');
    };
    return fresh;
  }

  function dispatch({ start }: Job): void {
    try {
      worker ??= startWorker();
      watchdog ??= setInterval(ping, PING_MS);
      send(start);
    } catch (error) {
      finish(start.id)?.reject(new SolverFailure(String(error)));
    }
  }

  function replaceWorker(cause: string): void {
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
    for (const job of [...jobs.values()]) {
      if (job.retried) finish(job.start.id)?.reject(new SolverFailure(cause));
      else dispatch(Object.assign(job, { retried: true }));
    }
  }

  return async (task, input, { signal, onProgress } = {}) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = (): void => {
      finish(id)?.reject(signal?.reason);
      send({ kind: 'cancel', id });
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        const report = (progress: unknown): void => onProgress?.(progress as never);
        const start: Start = { kind: 'start', id, task, input };
        jobs.set(id, { start, report, resolve: resolve as Job['resolve'], reject, retried: false });
        dispatch(jobs.get(id)!);
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  };
}
