import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { ApiError } from '../api/index.ts';
import type { Database } from './database/database.ts';
import { BODY_LIMIT, sendError } from './http/errors.ts';
import { SECURITY_HEADERS } from './http/security.ts';
import { serveSite } from './http/site.ts';

export interface AppOptions {
  readonly database: Database;
  /** The folder of the built web game. */
  readonly site?: string;
  readonly log?: (line: string) => void;
}

export async function buildApp({ database, site, log = console.error }: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: BODY_LIMIT });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler((error: Error, _request, reply) => sendError(reply, error, log));
  app.setNotFoundHandler(() => {
    throw new ApiError('not-found', 'There is nothing at this address.');
  });
  await app.register(helmet, SECURITY_HEADERS);
  app.get('/healthz', async () => {
    await database.db.selectFrom('ledger').select('revision').execute();
    return { status: 'ok' };
  });
  if (site) await serveSite(app, site);
  return app;
}
