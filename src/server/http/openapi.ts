import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { API_ROOT } from '../../api/index.ts';
import { errorBody } from '../../api/schemas.ts';
import type { Api } from './context.ts';

/** Describes the routes that are added after it, from their schemas. */
export async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Shuffle',
        version: '1',
        description: `Players, ranked games, pictures and groups, under ${API_ROOT}.`,
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) =>
      jsonSchemaTransform({
        ...route,
        schema: { ...route.schema, response: { ...(route.schema?.response as object), '4xx': errorBody } },
      }),
  });
  api.get('/openapi.json', { schema: { hide: true } }, async () => api.swagger());
}
