// The worker's side. Tasks share one solver, and take turns whenever it pauses.
import { reviewGame } from '../../coach/index.ts';
import { createSolver } from '../../solver/index.ts';
import { explain } from './explain.ts';
import { host } from './host.ts';
import type { Reply, Request, Start, TaskName, TaskOptions, Tasks } from './protocol.ts';

type Handlers = {
  [Name in TaskName]: (
    input: Tasks[Name]['input'],
    options: TaskOptions<Tasks[Name]['progress']>,
  ) => Promise<Tasks[Name]['result']>;
};

const solver = createSolver(host);
const running = new Map<number, AbortController>();

const HANDLERS: Handlers = {
  solve: ({ board, timeLimitMs }, options) => solver.solve(board, { ...options, timeLimitMs }),
  explain,
  review: ({ game, timeLimitMs }, options) => reviewGame(game, { ...options, solver, host, timeLimitMs }),
};

const send = (reply: Reply): void => postMessage(reply);

async function run<Name extends TaskName>({ id, task, input }: Start<Name>): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const onProgress = (value: unknown): void => send({ kind: 'progress', id, value });
    send({ kind: 'result', id, value: await HANDLERS[task](input, { signal: controller.signal, onProgress }) });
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
