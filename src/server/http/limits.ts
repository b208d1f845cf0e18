import rateLimit, { type CreateRateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from '../../api/index.ts';

type Limit = (request: FastifyRequest) => Promise<void>;

/** Each counts one request, and throws past its limit. Counts live in this server's memory only. */
export interface Limits {
  readonly address: Limit;
  readonly newPlayers: Limit;
  readonly codeGuesses: Limit;
  readonly uploads: Limit;
  /** Counts only wrong codes, but past the limit refuses a right one too, or guessing could go on. */
  readonly groupCode: (request: FastifyRequest, isRight: boolean) => Promise<void>;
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
  uploads: unlimited,
  groupCode: unlimited,
  player: unlimited,
};

/** The limits by address leave room for a whole class behind one router. */
export async function createLimits(app: FastifyInstance): Promise<Limits> {
  await app.register(rateLimit, { global: false });

  function limit(options: CreateRateLimitOptions): (request: FastifyRequest, free?: boolean) => Promise<void> {
    const count = app.createRateLimit(options);
    return async (request, free) => {
      const verdict = await count(request, { increment: !free });
      if (!verdict.isAllowed && verdict.isExceeded) throw rateLimited(verdict.ttlInSeconds);
    };
  }

  const players = new WeakMap<FastifyRequest, string>();
  const perPlayer = limit({ max: PER_PLAYER, timeWindow: MINUTE, keyGenerator: (request) => players.get(request)! });
  return {
    address: limit({ max: CLASS_SIZE * PER_PLAYER, timeWindow: MINUTE }),
    newPlayers: limit({ max: 4 * CLASS_SIZE, timeWindow: 10 * MINUTE }),
    codeGuesses: limit({ max: 3 * CLASS_SIZE, timeWindow: 10 * MINUTE }),
    uploads: limit({ max: 4 * CLASS_SIZE, timeWindow: 60 * MINUTE }),
    // 43,200 guesses a day at 209 billion codes: with 1,000 groups, an address would hit one in 13 years.
    groupCode: limit({ max: 10 * CLASS_SIZE, timeWindow: 10 * MINUTE }),
    player(request, playerId) {
      players.set(request, playerId);
      return perPlayer(request);
    },
  };
}
