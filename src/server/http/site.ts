import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves the built web game. Files under assets/ carry a hash of their content, so they never change. */
export async function serveSite(app: FastifyInstance, root: string): Promise<void> {
  const assets = `${root.replace(/[\\/]$/, '')}${sep}assets${sep}`;
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(response, path) {
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
}
