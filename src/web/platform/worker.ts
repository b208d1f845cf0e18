// How the page and a worker talk. A task reports progress and can be cancelled, and a worker that dies is replaced.

export interface TaskOptions<Report> {
  /** Aborting it rejects the task at once with the signal's reason. No progress is reported after that. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Report) => void) | undefined;
}

/** A worker's tasks by name. The page imports their type, and nothing else of the worker. */
type Tasks = Record<string, (input: never, options: never) => Promise<unknown>>;

export type RunTask<Served extends Tasks> = <Name extends keyof Served & string>(
  task: Name,
  ...given: [input: Parameters<Served[Name]>[0], options?: Parameters<Served[Name]>[1]]
) => ReturnType<Served[Name]>;

export interface Connection<Served extends Tasks> {
  readonly run: RunTask<Served>;
  /** Loads the worker ahead of its first task. */
  open(): void;
  /** Ends the worker, when no task is left. */
  close(): void;
}

/** The worker could not be loaded, or failed twice. A later task tries afresh. */
export class WorkerFailure extends Error {}

interface Start {
  readonly kind: 'start';
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
}

type Request = Start | { readonly kind: 'cancel'; readonly id: number } | { readonly kind: 'ping' };

type Reply =
  | { readonly kind: 'progress' | 'result'; readonly id: number; readonly value: unknown }
  | { readonly kind: 'failure'; readonly id: number; readonly message: string }
  | { readonly kind: 'alive' };

interface Job extends TaskOptions<unknown> {
  readonly start: Start;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
  retried: boolean;
}

// A browser that ends a worker tells nobody. Silence is counted in pings, since a sleeping device stops both sides.
const PING_MS = 1000;

/** The page's side. `patience` is how many seconds the worker may be too busy to answer. */
export function connect<Served extends Tasks>(spawn: () => Worker, patience = 8): Connection<Served> {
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
    if (reply.kind === 'progress') jobs.get(reply.id)?.onProgress?.(reply.value);
    else if (reply.kind === 'result') finish(reply.id)?.resolve(reply.value);
    else if (reply.kind === 'failure' && jobs.has(reply.id)) replaceWorker(reply.message);
  }

  function ping(): void {
    if (unanswered === undefined) return;
    if (++unanswered > patience) replaceWorker('The worker stopped answering.');
    else send({ kind: 'ping' });
  }

  function open(): void {
    if (worker) return;
    unanswered = undefined;
    worker = spawn();
    worker.onmessage = receive;
    worker.onerror = (event) => {
      event.preventDefault();
      replaceWorker(event.message || 'The worker could not be loaded.');
    };
  }

  function close(): void {
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
  }

  function dispatch({ start }: Job): void {
    try {
      open();
      watchdog ??= setInterval(ping, PING_MS);
      send(start);
    } catch (error) {
      finish(start.id)?.reject(new WorkerFailure(String(error)));
    }
  }

  function replaceWorker(cause: string): void {
    close();
    for (const job of [...jobs.values()]) {
      if (job.retried) finish(job.start.id)?.reject(new WorkerFailure(cause));
      else dispatch(Object.assign(job, { retried: true }));
    }
  }

  async function run(
    task: string,
    input: unknown,
    { signal, onProgress }: TaskOptions<unknown> = {},
  ): Promise<unknown> {
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = (): void => {
      finish(id)?.reject(signal?.reason);
      send({ kind: 'cancel', id });
    };
    signal?.addEventListener('abort', cancel);
    return new Promise((resolve, reject) => {
      jobs.set(id, { start: { kind: 'start', id, task, input }, onProgress, resolve, reject, retried: false });
      dispatch(jobs.get(id)!);
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  return { run: run as RunTask<Served>, open, close };
}

/** The worker's side. Tasks take turns whenever one waits. */
export function serve(tasks: Tasks): void {
  const running = new Map<number, AbortController>();
  const send = (reply: Reply): void => postMessage(reply);

  async function run({ id, task, input }: Start): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const onProgress = (value: unknown): void => send({ kind: 'progress', id, value });
      const value = await tasks[task]!(input as never, { signal: controller.signal, onProgress } as never);
      send({ kind: 'result', id, value });
    } catch (error) {
      if (!controller.signal.aborted) send({ kind: 'failure', id, message: String(error) });
    } finally {
      running.delete(id);
    }
  }

  addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
    if (request.kind === 'start') void run(request);
    else if (request.kind === 'cancel') running.get(request.id)?.abort();
    else send({ kind: 'alive' });
  });
  send({ kind: 'alive' });
}
