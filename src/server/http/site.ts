import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from './errors.ts';
import { withPreview } from './preview.ts';

/**
 * The page learns from `data-server` that it did not come from a static host. The service worker keeps the page as it
 * was sent, so that is known offline too.
 */
function servePage(site: FastifyInstance, root: string): void {
  for (const url of ['/', '/index.html']) {
    site.get<{ Querystring: { to?: unknown } }>(url, async (request, reply) => {
      // Read each time, because a new build may replace it, and the files that it names, under a running server.
      const built = await readFile(join(root, 'index.html'), 'utf8').catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ENOENT' ? notFound() : error;
      });
      const page = withPreview(built, `${request.protocol}://${request.host}`, request.query.to).replace(
        '<html',
        '<html data-server',
      );
      reply.type('text/html; charset=utf-8').headers({ 'cache-control': 'no-cache', vary: 'accept-encoding' });
      if (!/\bgzip\s*(,|$)/.test(request.headers['accept-encoding'] ?? '')) return page;
      reply.header('content-encoding', 'gzip');
      return gzipSync(page);
    });
  }
}

/** Serves the built web game. Files under assets/ carry a hash of their content, so they never change. */
export async function serveSite(site: FastifyInstance, { root }: { root: string }): Promise<void> {
  servePage(site, root);
  const assets = join(root, 'assets', sep);
  await site.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('vary', 'accept-encoding');
    },
  });
}
