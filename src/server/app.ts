import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { DEFAULT_COPY_SPACE_MB } from '../api/copies/limits.ts';
import { DEFAULT_PHOTO_SPACE_MB } from '../api/friends/index.ts';
import { API_ROOT } from '../api/index.ts';
import { accountRoutes } from './accounts/routes.ts';
import { attemptRoutes } from './attempts/routes.ts';
import { doorRoutes } from './classes/door-routes.ts';
import { enrol } from './classes/passwords.ts';
import { pupilRoutes } from './classes/pupil-routes.ts';
import { taskRoutes } from './classes/task-routes.ts';
import { termRoutes } from './classes/term-routes.ts';
import { cookieRoutes } from './copies/cookies.ts';
import { copyRoutes } from './copies/routes.ts';
import { dailyRoutes } from './daily/routes.ts';
import type { Database } from './database/database.ts';
import { checkHealth } from './database/health.ts';
import { hostRoutes } from './groups/host-routes.ts';
import { groupRoutes } from './groups/routes.ts';
import { acceptJson, BODY_LIMIT } from './http/body.ts';
import { CAPACITY, type Capacity, guardCapacity } from './http/capacity.ts';
import type { Api, Context } from './http/context.ts';
import { errorSender, notFound } from './http/errors.ts';
import { createLimits, MB, NO_LIMITS } from './http/limits.ts';
import { serveNetwork } from './http/network.ts';
import { describeRoutes } from './http/openapi.ts';
import { secureHeaders } from './http/security.ts';
import { serveSite } from './http/site.ts';
import { type Observer, requestLog, watch } from './http/traffic.ts';
import { openHub } from './live/hub.ts';
import { liveRoutes, Request } from './live/routes.ts';
import { photoRoutes } from './photos/routes.ts';
import { pictureRoutes } from './pictures/routes.ts';
import { createAuthentication } from './players/authentication.ts';
import { raceRoutes } from './races/routes.ts';
import { standingsRoutes } from './standings/routes.ts';

const ROUTES: readonly ((api: Api, context: Context) => void)[] = [
  accountRoutes,
  attemptRoutes,
  standingsRoutes,
  dailyRoutes,
  pictureRoutes,
  hostRoutes,
  doorRoutes,
  pupilRoutes,
  taskRoutes,
  termRoutes,
  photoRoutes,
  copyRoutes,
  cookieRoutes,
];

const CHECK_TIMEOUTS_MS = 1000;

export interface AppOptions {
  readonly database: Database;
  /** The folder of the built web game. */
  readonly site?: string;
  readonly rateLimit?: boolean;
  readonly generatedNames?: boolean;
  readonly photoUploads?: boolean;
  /** In megabytes, for all sent photos together. */
  readonly photoSpace?: number;
  readonly copies?: boolean;
  /** In megabytes, for all players' copies together. */
  readonly copySpace?: number;
  /** The proxies whose X-Forwarded-For is believed: addresses or ranges, parted by commas. */
  readonly trustProxy?: string;
  readonly metrics?: boolean;
  /** Given a line for each request. */
  readonly logRequest?: (line: string) => void;
  readonly capacity?: Partial<Capacity>;
  readonly now?: () => number;
  readonly log?: (line: string) => void;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { database, site, rateLimit = true, generatedNames = false, now = Date.now, log = console.error } = options;
  const sendError = errorSender(log);
  const observers: Observer[] = options.logRequest ? [requestLog(options.logRequest)] : [];
  const capacity = { ...CAPACITY, ...options.capacity };
  const { stallMs } = capacity;
  // Fastify's own request log stays off, because it holds addresses.
  const app = Fastify({
    // Node enforces the longer of its two timeouts on a body, and by default looks at them only twice a minute.
    http: {
      IncomingMessage: Request,
      maxHeaderSize: capacity.headerBytes,
      headersTimeout: stallMs,
      connectionsCheckingInterval: CHECK_TIMEOUTS_MS,
    },
    bodyLimit: BODY_LIMIT,
    requestTimeout: stallMs,
    connectionTimeout: stallMs,
    trustProxy: options.trustProxy ?? false,
    frameworkErrors(error, request, reply) {
      // An address that cannot be decoded passes no hook.
      watch(request, reply, observers);
      sendError(error, request, reply);
    },
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  // The compiler checks answers against their schemas, so they need no second check as they leave.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(async () => Promise.reject(notFound()));
  acceptJson(app);
  app.addHook('onRequest', secureHeaders);
  if (options.metrics) observers.push((await import('./http/metrics.ts')).serveMetrics(app));
  if (observers.length > 0) {
    app.addHook('onRequest', async (request, reply) => {
      // A live connection would pass for a request that took an hour.
      if (!(request.raw as Request).upgrade) watch(request, reply, observers);
    });
  }

  const isProxied = options.trustProxy !== undefined;
  guardCapacity(app, { capacity, byAddress: rateLimit, isProxied });

  const photoSpace = options.photoUploads === false ? 0 : (options.photoSpace ?? DEFAULT_PHOTO_SPACE_MB) * MB;
  const copySpace = options.copies === false ? 0 : (options.copySpace ?? DEFAULT_COPY_SPACE_MB) * MB;
  const limits = rateLimit ? await createLimits(app, { photoSpace, copySpace }, now) : NO_LIMITS;
  const hub = openHub(database, now, log);
  const { followMerges, ...authentication } = createAuthentication(database, limits);
  const context = {
    database,
    now,
    log,
    limits,
    generatedNames,
    photoSpace,
    ...authentication,
    copySpace,
  };

  serveNetwork(app, isProxied);
  app.get('/healthz', async () => {
    await checkHealth(database);
    return { status: 'ok' };
  });
  await app.register(
    async (api: Api) => {
      api.addHook('onRequest', (request, reply) => {
        reply.header('cache-control', 'no-store');
        return limits.address(request);
      });
      api.addHook('onRoute', followMerges);
      await describeRoutes(api);
      for (const addRoutes of ROUTES) addRoutes(api, context);
      groupRoutes(api, context, enrol);
      raceRoutes(api, context, hub.rollCall);
      await liveRoutes(api, context, hub);
    },
    { prefix: API_ROOT },
  );
  if (site) await app.register(serveSite, { root: site });
  return app;
}
