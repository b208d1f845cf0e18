import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { API_ROOT } from '../api/index.ts';
import { attemptRoutes } from './attempts/routes.ts';
import { dailyRoutes } from './daily/routes.ts';
import type { Database } from './database/database.ts';
import { readRevision } from './database/ledger.ts';
import { createAuthentication } from './http/authentication.ts';
import { acceptJson, BODY_LIMIT } from './http/body.ts';
import type { Api, Context } from './http/context.ts';
import { errorSender, notFound } from './http/errors.ts';
import { createLimits, NO_LIMITS } from './http/limits.ts';
import { describeRoutes } from './http/openapi.ts';
import { SECURITY_HEADERS } from './http/security.ts';
import { serveSite } from './http/site.ts';
import { pictureRoutes } from './pictures/routes.ts';
import { playerRoutes } from './players/routes.ts';
import { standingsRoutes } from './standings/routes.ts';

const ROUTES: readonly ((api: Api, context: Context) => void)[] = [
  playerRoutes,
  attemptRoutes,
  standingsRoutes,
  dailyRoutes,
  pictureRoutes,
];

export interface AppOptions {
  readonly database: Database;
  /** The folder of the built web game. */
  readonly site?: string;
  readonly rateLimit?: boolean;
  readonly generatedNames?: boolean;
  /** The proxies whose X-Forwarded-For is believed: addresses or ranges, parted by commas. */
  readonly trustProxy?: string;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { database, site, rateLimit = true, generatedNames = false, now = Date.now, log = console.error } = options;
  const sendError = errorSender(log);
  // Fastify's own request log stays off, because it holds addresses.
  const app = Fastify({
    bodyLimit: BODY_LIMIT,
    requestTimeout: 30_000,
    trustProxy: options.trustProxy ?? false,
    frameworkErrors: sendError,
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  // The compiler checks answers against their schemas, so they need no second check as they leave.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(async () => Promise.reject(notFound()));
  acceptJson(app);
  await app.register(helmet, SECURITY_HEADERS);

  const limits = rateLimit ? await createLimits(app) : NO_LIMITS;
  const context = { database, now, limits, generatedNames, ...createAuthentication(database, limits) };

  app.get('/healthz', async () => {
    await readRevision(database);
    return { status: 'ok' };
  });
  await app.register(
    async (api: Api) => {
      api.addHook('onRequest', (request, reply) => {
        reply.header('cache-control', 'no-store');
        return limits.address(request);
      });
      await describeRoutes(api);
      for (const addRoutes of ROUTES) addRoutes(api, context);
    },
    { prefix: API_ROOT },
  );
  if (site) await serveSite(app, site);
  return app;
}
