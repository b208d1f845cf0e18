import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect, WorkerFailure } from './worker.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Stand-ins that speak only when told to. The browser tests use real workers. */
function setUp() {
  const workers = [];
  const { run } = connect(() => {
    const worker = {
      received: [],
      terminate: vi.fn(),
      postMessage: (request) => worker.received.push(request),
      say: (data) => worker.onmessage?.({ data }),
      crash: () => worker.onerror({ message: 'crashed', preventDefault() {} }),
    };
    workers.push(worker);
    return worker;
  });
  return { workers, solve: (options?) => run('solve', {}, options) };
}

test('one worker starts at the first task, and each task hears only its own replies', async () => {
  const { workers, solve } = setUp();
  expect(workers).toHaveLength(0);
  const onProgress = vi.fn();
  const tasks = [solve({ onProgress }), solve()];
  workers[0].say({ kind: 'progress', id: 2, value: 'other' });
  workers[0].say({ kind: 'progress', id: 1, value: 'mine' });
  workers[0].say({ kind: 'result', id: 2, value: 'b' });
  workers[0].say({ kind: 'result', id: 1, value: 'a' });
  expect(await Promise.all(tasks)).toEqual(['a', 'b']);
  expect(onProgress.mock.calls).toEqual([['mine']]);
  expect(workers).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
});

test('an abort rejects at once, tells the worker and silences late progress', async () => {
  const { workers, solve } = setUp();
  const [controller, onProgress] = [new AbortController(), vi.fn()];
  const task = solve({ signal: controller.signal, onProgress });
  controller.abort('enough');
  workers[0].say({ kind: 'progress', id: 1, value: 'late' });
  await expect(task).rejects.toBe('enough');
  await expect(solve({ signal: controller.signal })).rejects.toBe('enough');
  expect(workers[0].received.map(({ kind }) => kind)).toEqual(['start', 'cancel']);
  expect(onProgress).not.toHaveBeenCalled();
});

test.each([
  ['crashes', (worker) => worker.crash()],
  ['reports a failure', (worker) => worker.say({ kind: 'failure', id: 1, message: 'out of memory' })],
  ['falls silent', () => vi.advanceTimersByTime(9000)],
])('a worker that %s is replaced once for a task, and again for the next', async (_, fail) => {
  const { workers, solve } = setUp();
  const task = solve();
  for (const index of [0, 1]) {
    expect(workers[index].received[0]).toMatchObject({ kind: 'start', id: 1 });
    workers[index].say({ kind: 'alive' });
    fail(workers[index]);
    expect(workers[index].terminate).toHaveBeenCalled();
  }
  await expect(task).rejects.toBeInstanceOf(WorkerFailure);
  const next = solve();
  workers[2].say({ kind: 'result', id: 2, value: 'fine' });
  expect(await next).toBe('fine');
});

test('neither a slow download nor a long search counts as silence', () => {
  const { workers, solve } = setUp();
  void solve();
  vi.advanceTimersByTime(60_000);
  for (let second = 0; second < 60; second++) {
    workers[0].say({ kind: 'alive' });
    vi.advanceTimersByTime(1000);
  }
  expect(workers).toHaveLength(1);
});

test('a browser without workers gives a WorkerFailure', async () => {
  const { run } = connect(() => {
    throw new Error('blocked');
  });
  await expect(run('solve', {})).rejects.toBeInstanceOf(WorkerFailure);
  expect(vi.getTimerCount()).toBe(0);
});
