// Bounds the memory that clients hold by sending slowly, reading slowly, or asking for much at once, on every route.
import type { Socket } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { addressOf, MB, rateLimited, SCHOOL } from './limits.ts';
import { createTurns } from './turns.ts';

export const CAPACITY = {
  /** For one address. A browser opens six, and one for the live channel. */
  connections: 7 * SCHOOL,
  /** For one address, live channels included. */
  openRequests: 4 * SCHOOL,
  /** As in nginx and Apache. */
  headerBytes: 8192,
  headers: 100,
  /** The requests of one address that one route works on, or is sending the answers to. The others wait. */
  turns: 12,
  longestWaitMs: 20_000,
  bodyBytesPerAddress: 30 * MB,
  bodyBytes: 90 * MB,
  unreadBytes: 100 * MB,
  /** For all of a request to arrive, and for a connection to go without sending or reading. */
  stallMs: 30_000,
  /** For all of a large answer to be read. */
  answerMs: 120_000,
};
export type Capacity = typeof CAPACITY;

/** Such as a game's log. It is never refused for the sake of others' uploads. */
const SMALL_BODY_BYTES = 4096;
/** The system's own buffers take this much at once. */
const SMALL_ANSWER_BYTES = 64 * 1024;
const RETRY_SECONDS = 5;

interface Ledger {
  /** Takes nothing unless it fits. */
  take(address: string, amount: number): boolean;
  giveBack(address: string, amount: number): void;
}

function createLedger(perAddress: number, inAll = Infinity): Ledger {
  const held = new Map<string, number>();
  let total = 0;
  function add(address: string, amount: number): boolean {
    const own = (held.get(address) ?? 0) + amount;
    if (own > perAddress || total + amount > inAll) return false;
    total += amount;
    if (own > 0) held.set(address, own);
    else held.delete(address);
    return true;
  }
  return { take: add, giveBack: (address, amount) => void add(address, -amount) };
}

/** What a request's body may come to. A small one counts for nothing. */
function bodyBytesOf(request: FastifyRequest): number {
  const { 'content-length': length = 0, 'transfer-encoding': isChunked } = request.headers;
  const declared = isChunked ? Infinity : Number(length);
  return declared > SMALL_BODY_BYTES ? Math.min(declared, request.routeOptions.bodyLimit) : 0;
}

/** A pipelined answer has no socket until its turn, and until then only its request is told of a hang-up. */
function whenOver(request: FastifyRequest, { raw }: FastifyReply, end: () => void): void {
  if (raw.socket) return void raw.once('close', end);
  request.raw.once('close', end);
  raw.once('socket', () => {
    request.raw.off('close', end);
    raw.once('close', end);
  });
}

function limitConnections(app: FastifyInstance, most: number): void {
  const connections = createLedger(most);
  app.server.on('connection', (socket: Socket) => {
    const address = normalizeIP(socket.remoteAddress ?? '');
    if (connections.take(address, 1)) socket.once('close', () => connections.giveBack(address, 1));
    else socket.destroy();
  });
}

function limitRequests(app: FastifyInstance, most: number, bodies: Ledger): void {
  const requests = createLedger(most);
  app.addHook('onRequest', (request, reply, done) => {
    const [address, bytes] = [addressOf(request), bodyBytesOf(request)];
    const fits = requests.take(address, 1);
    const bodyFits = fits && bodies.take(address, bytes);
    whenOver(request, reply, () => {
      if (fits) requests.giveBack(address, 1);
      if (bodyFits) bodies.giveBack(address, bytes);
    });
    if (reply.raw.socket) done(bodyFits ? undefined : rateLimited(RETRY_SECONDS));
    // Nothing is done for a pipelined request before it can be answered, and a refusal would wait in line too.
    else if (bodyFits) reply.raw.once('socket', () => done());
    else request.socket.destroy();
  });
}

/** A school may ask for a thousand pictures in one moment. It gets them all, but only a few are in memory at a time. */
function takeTurns(app: FastifyInstance, { turns, longestWaitMs }: Capacity): void {
  const join = createTurns(turns, longestWaitMs);
  app.addHook('preHandler', (request, reply, done) => {
    if (request.ws || reply.raw.closed) return done();
    const line = `${addressOf(request)} ${request.method} ${request.routeOptions.url}`;
    const leave = join(line, (hasTurn) => done(hasTurn ? undefined : rateLimited(RETRY_SECONDS)));
    reply.raw.once('close', leave);
  });
}

function limitUnread(app: FastifyInstance, { unreadBytes, answerMs }: Capacity): void {
  let unread = 0;
  app.addHook('onSend', (_request, { raw }, payload, done) => {
    const isWhole = typeof payload === 'string' || payload instanceof Uint8Array;
    if (!isWhole || payload.length <= SMALL_ANSWER_BYTES || raw.closed) return done(null, payload);
    // Node would keep a text as well as its bytes.
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const { length } = bytes;
    if (unread + length > unreadBytes) return done(rateLimited(RETRY_SECONDS));
    unread += length;
    const deadline = setTimeout(() => raw.destroy(), answerMs);
    raw.once('close', () => {
      clearTimeout(deadline);
      unread -= length;
    });
    done(null, bytes);
  });
}

interface Options {
  readonly capacity: Capacity;
  /** Without it, only the limits on all addresses together hold. */
  readonly byAddress: boolean;
  /** A proxy's connections carry everybody's requests. */
  readonly isProxied: boolean;
}

export function guardCapacity(app: FastifyInstance, { capacity, byAddress, isProxied }: Options): void {
  const share = (most: number): number => (byAddress ? most : Infinity);
  app.server.maxHeadersCount = capacity.headers;
  if (byAddress && !isProxied) limitConnections(app, capacity.connections);
  limitRequests(
    app,
    share(capacity.openRequests),
    createLedger(share(capacity.bodyBytesPerAddress), capacity.bodyBytes),
  );
  if (byAddress) takeTurns(app, capacity);
  limitUnread(app, capacity);
}
