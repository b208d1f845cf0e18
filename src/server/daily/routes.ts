import * as schemas from '../../api/schemas.ts';
import { type Api, type Context, TOKEN_OPTIONAL } from '../http/context.ts';
import { readDaily } from './daily.ts';

export function dailyRoutes(api: Api, { database, now, identify }: Context): void {
  api.get(
    '/daily',
    {
      schema: {
        summary: "Today's daily, and how the caller stands in it",
        security: TOKEN_OPTIONAL,
        response: { 200: schemas.daily },
      },
    },
    async (request) => readDaily(database, (await identify(request))?.id, now()),
  );
}
