import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';

const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Serves the built site as plain files under a sub-path, as any static host would. A test may change a `copy`. */
export async function startStaticHost({ copy = false } = {}) {
  const folder = copy ? mkdtempSync(join(tmpdir(), 'shuffle-site-')) : SITE;
  if (copy) cpSync(SITE, folder, { recursive: true });
  const host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: folder, prefix: '/games/shuffle/' });
  const url = `${await host.listen({ port: 0, host: '127.0.0.1' })}/games/shuffle/`;
  return {
    url,
    folder,
    async stop() {
      await host.close();
      if (copy) rmSync(folder, { recursive: true, force: true });
    },
  };
}
