import type { onRequestHookHandler } from 'fastify';
import helmet from 'helmet';

const SOURCES = {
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
};

/** Nothing here asks for HTTPS, because a home network has none. A proxy that adds it can add HSTS too. */
const COMMON = {
  strictTransportSecurity: false,
  // Over plain HTTP, browsers ignore these two and complain about them in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

const forOwnPages = helmet({
  ...COMMON,
  contentSecurityPolicy: { useDefaults: false, directives: { ...SOURCES, frameAncestors: ["'self'"] } },
});

const forAnyPage = helmet({
  ...COMMON,
  xFrameOptions: false,
  crossOriginResourcePolicy: { policy: 'cross-origin' },
  contentSecurityPolicy: { useDefaults: false, directives: SOURCES },
});

const EMBED_PAGE = /^\/embed\.html(\?|$)/;
/** What that page loads, all of it public. A sandboxed frame asks for these as another site would. */
const EMBED_FILE = /^\/((embedded|pictures|figures)\/[\w-]+\.(js|json|webp|svg)|api\/v1\/pictures\/[\w-]+\/image)$/;

/** Fastify's own plugin would work the headers out again for every request. */
export const secureHeaders: onRequestHookHandler = ({ raw, url }, reply, done) =>
  (EMBED_PAGE.test(url) ? forAnyPage : forOwnPages)(raw, reply.raw, () => {
    if (EMBED_FILE.test(url)) {
      reply.raw.setHeader('cross-origin-resource-policy', 'cross-origin').setHeader('access-control-allow-origin', '*');
    }
    done();
  });
