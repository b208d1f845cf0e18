import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BEAT_MS, type ClientMessage, type Farewell, type ServerMessage } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import type { Context } from '../http/context.ts';
import type { Hub } from './hub.ts';
import type { Guest, Room } from './room.ts';

/** Eight times what a racer sends, since a stalled network delivers its backlog at once. */
const MESSAGES_PER_BEAT = 200;
const CONNECTIONS_PER_MEMBER = 10;
/** A client that has left this much unread is better served by a new connection. */
const BACKLOG_BYTES = 512 * 1024;
const [NORMAL, BROKEN, BREACH, TRY_LATER] = [1000, 1006, 1008, 1013];
const AS_TEXT = { binary: false };

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: z.string(), group: z.string(), watching: z.boolean().optional() }),
  z.object({ type: z.literal('watch'), watching: z.boolean() }),
  z.object({ type: z.literal('touch') }),
  z.object({
    type: z.literal('progress'),
    race: z.string(),
    done: z.number().min(0).max(1),
    moves: z.int32().min(0),
  }),
]);

function readMessage(text: string): ClientMessage | undefined {
  try {
    return clientMessage.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function serveConnection(socket: WebSocket, request: FastifyRequest, context: Context, hub: Hub): void {
  const { now, playerOfToken, log } = context;
  let place: { room: Room; guest: Guest } | undefined;
  /** What came after `hello`, while it was being checked. */
  let early: ClientMessage[] | undefined;
  let [messages, silentBeats] = [0, 0];

  function send(message: string | Buffer): void {
    if (socket.bufferedAmount > BACKLOG_BYTES) socket.terminate();
    else if (socket.readyState === socket.OPEN) socket.send(message, AS_TEXT);
  }
  const say = (message: ServerMessage): void => send(JSON.stringify(message));

  function close(why?: Farewell): void {
    if (why) say({ type: 'bye', why });
    socket.close(why ? NORMAL : TRY_LATER);
  }

  async function greet({ token, group, watching = false }: ClientMessage & { type: 'hello' }): Promise<void> {
    const player = await playerOfToken(request, token);
    if (!player) return close('unauthorized');
    const isMember = await hub.knock(player.id, group, (room, member) => {
      if (socket.readyState !== socket.OPEN) return;
      const others = [...room.guests].filter((guest) => guest.member === member);
      if (others.length >= CONNECTIONS_PER_MEMBER) return close();
      place = { room, guest: { playerId: player.id, member, watching, send, close } };
      room.enter(place.guest, now());
      for (const message of early!.splice(0)) receive(message);
    });
    if (!isMember) close('removed');
  }

  function receive(message: ClientMessage): void {
    if ((message.type === 'hello') !== (early === undefined)) socket.close(BREACH, 'Send hello first, and once.');
    else if (message.type === 'hello') {
      early = [];
      greet(message).catch((error: Error) => {
        if (!(error instanceof DatabaseUnavailable || error instanceof ApiError)) log(`A hello failed: ${error.stack}`);
        close();
      });
    } else if (!place) early!.push(message);
    else if (message.type === 'watch') place.room.watch(place.guest, message.watching);
    else if (message.type === 'touch') place.room.touch(place.guest, now());
    else {
      const done = Math.round(message.done * 1000) / 1000;
      place.room.report(message.race, { member: place.guest.member, done, moves: message.moves }, now());
    }
  }

  for (const frame of ['message', 'ping', 'pong']) {
    socket.on(frame, () => {
      if (++messages > MESSAGES_PER_BEAT) socket.terminate();
    });
  }
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const message = readMessage(String(data));
    if (message) receive(message);
    else socket.close(BREACH, 'That is not a message of this channel.');
  });
  socket.on('pong', () => {
    if (place) silentBeats = 0;
  });

  // A page cannot see pings, so it gets a beat as well. A connection that never says hello ends here too.
  const heart = setInterval(() => {
    if (++silentBeats > 2) return socket.terminate();
    messages = 0;
    socket.ping();
    say({ type: 'beat' });
  }, BEAT_MS);

  socket.on('close', (code) => {
    clearInterval(heart);
    place?.room.leave(place.guest, now(), code === BROKEN);
  });
}
