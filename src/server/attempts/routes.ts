import { z } from 'zod';
import { ApiError, type Finished, type FinishRequest, type Replay } from '../../api/index.ts';
import * as schemas from '../../api/schemas.ts';
import { dayOf } from '../calendar.ts';
import { batched } from '../database/batched.ts';
import type { ResultRow } from '../database/tables.ts';
import { type Api, type Context, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { batchedChanges } from '../players/locks.ts';
import { isId } from '../random.ts';
import { checkFinish, isSameLog } from './check.ts';
import { timesOf } from './columns.ts';
import { createHeartbeat } from './outages.ts';
import { attemptStarter } from './start.ts';
import { findOpenAttempts, findResult, stateOf, storeResults } from './store.ts';

/** About what each takes in the database, a result's log aside. */
const [ATTEMPT_BYTES, RESULT_BYTES] = [200, 500];

const params = z.object({ id: z.string() });

const notYours = (): ApiError => new ApiError('not-yours', 'This attempt belongs to another player.');
const notOpen = (): ApiError =>
  new ApiError('unknown-attempt', 'There is no such open attempt. A later start may have dropped it.');

function replayOf(result: ResultRow & { name: string | null }): Replay {
  const { id, name, size, day, board, slides, display, input } = result;
  return {
    ...{ id, name, size, day, board, slides, display, input },
    timeMs: result.time_ms,
    moves: result.solution,
    times: timesOf(result.intervals),
    finishedAt: new Date(result.finished_at).toISOString(),
  };
}

export function attemptRoutes(api: Api, { database, now, authenticate, identify, limits }: Context): void {
  const start = attemptStarter(database, now);
  const findOpen = batched((ids: string[]) => findOpenAttempts(database, ids));
  const store = batchedChanges(database, storeResults);
  const heartbeat = createHeartbeat(database);
  api.addHook('onListen', async () => heartbeat.start());
  api.addHook('preClose', async () => heartbeat.stop());

  async function repeatAnswer(id: string, playerId: string, log: FinishRequest): Promise<Finished> {
    const result = await findResult(database, id);
    if (!result) throw notOpen();
    if (result.player_id !== playerId) throw notYours();
    if (!isSameLog(result, log)) throw new ApiError('already-finished', 'This attempt was finished with another log.');
    return JSON.parse(result.answer);
  }

  api.post(
    '/attempts',
    {
      schema: {
        summary: 'Start a ranked game',
        security: TOKEN_REQUIRED,
        body: schemas.startRequest,
        response: { 201: schemas.attempt },
      },
    },
    async (request, reply) => {
      const player = await authenticate(request);
      await limits.gameBytes(request, ATTEMPT_BYTES);
      const attempt = await start(player.id, request.body);
      reply.code(201);
      return attempt;
    },
  );

  api.post(
    '/attempts/:id/finish',
    {
      schema: {
        summary: 'Submit the log. An identical retry gets the first answer',
        security: TOKEN_REQUIRED,
        params,
        body: schemas.finishRequest,
        response: { 200: schemas.finished },
      },
    },
    async (request) => {
      // The clock stops once the whole body is in, and before any wait for the database.
      const arrivedAt = now();
      const player = await authenticate(request);
      const { id } = request.params;
      if (!isId(id)) throw notOpen();
      await heartbeat.caughtUp();
      const attempt = await findOpen(id);
      if (!attempt) return repeatAnswer(id, player.id, request.body);
      if (attempt.player_id !== player.id) throw notYours();
      const result = checkFinish(attempt, request.body, arrivedAt);
      await limits.gameBytes(request, RESULT_BYTES + result.solution.length + result.intervals.length);
      return (await store(player.id, result)) ?? repeatAnswer(id, player.id, request.body);
    },
  );

  api.get(
    '/attempts/:id/state',
    {
      schema: {
        summary: "Whether the caller's attempt can still be finished",
        security: TOKEN_REQUIRED,
        params,
        response: { 200: schemas.attemptState },
      },
    },
    async (request) => {
      const player = await authenticate(request);
      const { id } = request.params;
      await heartbeat.caughtUp();
      return stateOf(database, isId(id) ? id : '', player.id, now());
    },
  );

  api.get(
    '/attempts/:id',
    {
      schema: {
        summary: 'A finished attempt, for replay',
        security: TOKEN_OPTIONAL,
        params,
        response: { 200: schemas.replay },
      },
    },
    async (request) => {
      const { id } = request.params;
      const viewer = await identify(request);
      const result = isId(id) ? await findResult(database, id) : undefined;
      if (!result || (result.name === null && result.player_id !== viewer?.id)) {
        throw new ApiError('unknown-attempt', 'There is no such public result.');
      }
      if (result.day !== null && result.day >= dayOf(now())) {
        throw new ApiError('replay-hidden', 'Replays of the daily board stay hidden until the day ends (UTC).');
      }
      return replayOf(result);
    },
  );
}
