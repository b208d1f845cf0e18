import { IncomingMessage } from 'node:http';
import websocket from '@fastify/websocket';
import { LIVE_PATH } from '../../api/friends/index.ts';
import { API_ROOT } from '../../api/index.ts';
import type { Api, Context } from '../http/context.ts';
import { serveConnection } from './connection.ts';
import type { Hub } from './hub.ts';

const MESSAGE_BYTES = 1024;

/**
 * Once anything listens for upgrades, Node takes every request with an Upgrade header for one. But Java's client and
 * `curl --http2` offer HTTP/2 that way, and expect a plain answer.
 */
export class Request extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.url === LIVE_PATH && /^websocket$/i.test(this.headers.upgrade ?? '');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export async function liveRoutes(api: Api, context: Context, hub: Hub): Promise<void> {
  await api.register(websocket, {
    options: { maxPayload: MESSAGE_BYTES },
    // A polite close would wait for clients that are gone. The others connect again either way.
    async preClose() {
      for (const client of api.websocketServer.clients) client.terminate();
      await hub.stop();
    },
  });
  api.get(LIVE_PATH.slice(API_ROOT.length), { websocket: true }, (socket, request) =>
    serveConnection(socket, request, context, hub),
  );
}
