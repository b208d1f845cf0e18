import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { WorkerFailure } from '../platform/worker.ts';

export type TaskStatus = 'working' | 'done' | 'stopped' | 'failed';

/** Does the work, passing each result on the way to `update`, the last one too. */
export type Work<State> = (
  signal: AbortSignal,
  update: (change: Partial<State>) => void,
  state: State,
) => Promise<void>;

export interface Task<State> {
  readonly status: ReadonlySignal<TaskStatus>;
  readonly state: ReadonlySignal<State>;
  /** Runs the work again, going on from the present state. */
  start(): void;
  /** Keeps the state as it stands. */
  stop(): void;
}

function createTask<State>(initial: State, work: Work<State>): Task<State> {
  const status = signal<TaskStatus>('working');
  const state = signal(initial);
  let controller: AbortController | undefined;

  async function start(): Promise<void> {
    controller?.abort();
    const { signal: stopped } = (controller = new AbortController());
    status.value = 'working';
    try {
      await work(stopped, (change) => (state.value = { ...state.peek(), ...change }), state.peek());
      status.value = 'done';
    } catch (error) {
      if (stopped.aborted) return;
      status.value = 'failed';
      if (!(error instanceof WorkerFailure)) throw error;
    }
  }

  function stop(): void {
    controller?.abort();
    status.value = 'stopped';
  }

  return { status, state, start, stop };
}

/** Work for the solver that starts when the calling component appears or `key` changes, and ends when it goes. */
export function useTask<State>(initial: State, work: Work<State>, key?: unknown): Task<State> {
  const task = useMemo(() => createTask(initial, work), [key]);
  useLayoutEffect(() => {
    task.start();
    return task.stop;
  }, [task]);
  return task;
}
