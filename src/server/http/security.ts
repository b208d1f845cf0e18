import type { onRequestHookHandler } from 'fastify';
import helmet from 'helmet';

/** Nothing here asks for HTTPS, because a home network has none. A proxy that adds it can add HSTS too. */
const setHeaders = helmet({
  strictTransportSecurity: false,
  // Over plain HTTP, browsers ignore these two and complain about them in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'blob:', 'data:'],
      fontSrc: ["'self'", 'data:'],
      connectSrc: ["'self'", 'blob:', 'data:'],
      workerSrc: ["'self'", 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
});

/** Fastify's own plugin would work the headers out again for every request. */
export const secureHeaders: onRequestHookHandler = (request, reply, done) =>
  setHeaders(request.raw, reply.raw, () => done());
