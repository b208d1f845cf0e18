import rateLimit, { type CreateRateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from '../../api/index.ts';

type Limit = (request: FastifyRequest) => Promise<void>;

/** Each counts one request, and throws past its limit. Counts live in this server's memory only. */
export interface Limits {
  readonly address: Limit;
  readonly newPlayers: Limit;
  readonly codeGuesses: Limit;
  readonly player: (request: FastifyRequest, playerId: string) => Promise<void>;
}

const MINUTE = 60_000;
const PER_PLAYER = 300;
const CLASS_SIZE = 30;

const rateLimited = (seconds: number): ApiError =>
  new ApiError('rate-limited', `Too many requests. Try again in ${seconds} seconds.`, { seconds });

const unlimited = async (): Promise<void> => {};
export const NO_LIMITS: Limits = {
  address: unlimited,
  newPlayers: unlimited,
  codeGuesses: unlimited,
  player: unlimited,
};

/** The limits by address leave room for a whole class behind one router. */
export async function createLimits(app: FastifyInstance): Promise<Limits> {
  await app.register(rateLimit, { global: false });

  function limit(options: CreateRateLimitOptions): Limit {
    const count = app.createRateLimit(options);
    return async (request) => {
      const verdict = await count(request);
      if (!verdict.isAllowed && verdict.isExceeded) throw rateLimited(verdict.ttlInSeconds);
    };
  }

  const players = new WeakMap<FastifyRequest, string>();
  const perPlayer = limit({ max: PER_PLAYER, timeWindow: MINUTE, keyGenerator: (request) => players.get(request)! });
  return {
    address: limit({ max: CLASS_SIZE * PER_PLAYER, timeWindow: MINUTE }),
    newPlayers: limit({ max: 4 * CLASS_SIZE, timeWindow: 10 * MINUTE }),
    codeGuesses: limit({ max: 3 * CLASS_SIZE, timeWindow: 10 * MINUTE }),
    player(request, playerId) {
      players.set(request, playerId);
      return perPlayer(request);
    },
  };
}
