import { ApiError, DAILY_SIZE, type Leaderboard } from '../../api/index.ts';
import * as schemas from '../../api/schemas.ts';
import { dayOf } from '../calendar.ts';
import { type Api, type Context, TOKEN_OPTIONAL } from '../http/context.ts';
import { cachedLeaderboards } from './cache.ts';
import { countLeaderboard } from './counting.ts';
import { dailySpan, keepsFilters, leaderboardKey, periodSpan } from './keys.ts';
import { readOwnEntry, readRecords } from './queries.ts';

export function standingsRoutes(api: Api, { database, now, identify }: Context): void {
  const readPage = cachedLeaderboards(database);

  api.get(
    '/leaderboard',
    {
      schema: {
        summary: "Each listed player's best result, in order",
        security: TOKEN_OPTIONAL,
        querystring: schemas.leaderboardQuery,
        response: { 200: schemas.leaderboard },
      },
    },
    async (request, reply) => {
      const { size, by, period, daily, display, input } = request.query;
      if (daily && size !== DAILY_SIZE) throw new ApiError('bad-request', `The daily board is ${DAILY_SIZE}.`);
      const span = daily ? dailySpan(daily === true ? dayOf(now()) : daily) : periodSpan(size, period, now());
      const player = await identify(request);
      if ((display || input) && !keepsFilters(span)) {
        return countLeaderboard(database, span, request.query, player?.id);
      }
      const key = leaderboardKey(span, by, display, input);
      const { leaderboard, json } = await readPage(key, request.query);
      const you = player && (await readOwnEntry(database, key, player.id));
      if (you) return { ...leaderboard, you };
      // Fastify sends a buffer as it is, but its types expect the object that this one spells.
      reply.type('application/json; charset=utf-8');
      return json as unknown as Leaderboard;
    },
  );

  api.get(
    '/records',
    {
      schema: {
        summary: 'Each record as it was set, best first',
        querystring: schemas.recordsQuery,
        response: { 200: schemas.recordLog },
      },
    },
    (request) => readRecords(database, request.query),
  );
}
