import { z } from 'zod';
import { ApiError, DAILY_SIZE, type Finished, type FinishRequest, type Replay } from '../../api/index.ts';
import * as schemas from '../../api/schemas.ts';
import { dayOf } from '../calendar.ts';
import { batched } from '../database/batched.ts';
import type { ResultRow } from '../database/tables.ts';
import { type Api, type Context, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { unknownPlayer } from '../players/accounts.ts';
import { isId } from '../random.ts';
import { type Checked, checkFinish, isSameLog } from './check.ts';
import { timesOf } from './columns.ts';
import { type Start, startAttempts } from './start.ts';
import { findOpenAttempts, findResult, storeResults } from './store.ts';

/** Far below what a player notices, and far above the gap between requests on a busy server. */
const GATHER_MS = 2;

const params = z.object({ id: z.string() });

const notYours = (): ApiError => new ApiError('not-yours', 'This attempt belongs to another player.');
const notOpen = (): ApiError =>
  new ApiError('unknown-attempt', 'There is no such open attempt. Starting a new one abandons the one before.');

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

export function attemptRoutes(api: Api, { database, now, authenticate, identify }: Context): void {
  const start = batched((starts: Start[]) => startAttempts(database, starts, now), GATHER_MS);
  const findOpen = batched((ids: string[]) => findOpenAttempts(database, ids));
  const store = batched((finishes: Checked[]) => storeResults(database, finishes), GATHER_MS);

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
        summary: 'Start a ranked game, abandoning any open one',
        security: TOKEN_REQUIRED,
        body: schemas.startRequest,
        response: { 201: schemas.attempt },
      },
    },
    async (request, reply) => {
      const player = await authenticate(request);
      const { daily, size } = request.body;
      if (daily && size !== DAILY_SIZE) throw new ApiError('bad-request', `The daily board is ${DAILY_SIZE}.`);
      const attempt = await start({ ...request.body, playerId: player.id });
      if (!attempt) throw unknownPlayer();
      reply.code(201);
      return { id: attempt.id, board: attempt.board, ranked: attempt.ranked === 1, day: attempt.day };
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
      const attempt = await findOpen(id);
      if (attempt && attempt.player_id !== player.id) throw notYours();
      const answer = attempt && (await store(checkFinish(attempt, request.body, arrivedAt)));
      return answer ?? repeatAnswer(id, player.id, request.body);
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
