import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';

/** Serves a copy of the built site as plain files under a sub-path, as any static host would. */
export async function startStaticHost() {
  const folder = mkdtempSync(join(tmpdir(), 'shuffle-site-'));
  cpSync(new URL('../../dist/web', import.meta.url), folder, { recursive: true });
  const host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: folder, prefix: '/games/shuffle/' });
  const url = `${await host.listen({ port: 0, host: '127.0.0.1' })}/games/shuffle/`;
  return {
    url,
    folder,
    async stop() {
      await host.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
