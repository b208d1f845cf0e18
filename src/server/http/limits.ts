import rateLimit, { type CreateRateLimitOptions, normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import QuickLRU from 'quick-lru';
import { COPY_DAYS } from '../../api/copies/limits.ts';
import { PHOTO_DAYS } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';

type Limit = (request: FastifyRequest) => Promise<void>;
/** Counts what a request is about to add to the database. */
type ByteLimit = (request: FastifyRequest, bytes: number) => Promise<void>;

/** Each counts one request, and throws past its limit. Counts live in this server's memory only. */
export interface Limits {
  readonly address: Limit;
  readonly newPlayers: Limit;
  readonly codeGuesses: Limit;
  readonly uploads: Limit;
  /** Counts only wrong codes, but past the limit refuses a right one too, or guessing could go on. */
  readonly groupCode: (request: FastifyRequest, isRight: boolean) => Promise<void>;
  readonly player: (request: FastifyRequest, playerId: string) => Promise<void>;
  readonly groupBytes: ByteLimit;
  readonly gameBytes: ByteLimit;
  /** An address stops once it has taken as much of the space as is still free, so others always find room. */
  readonly photoBytes: (request: FastifyRequest, bytes: number, free: number) => Promise<void>;
  readonly copyBytes: Limits['photoBytes'];
}

/** The devices behind one address that every limit leaves room for: 30 classes of 30, with their staff. */
export const SCHOOL = 1000;
export const MB = 1_000_000;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const REMEMBERED_ADDRESSES = 5000;

/** An IPv6 subscriber has a whole /64, which counts as one address. A request that has hung up may have none. */
export const addressOf = ({ ip = '' }: FastifyRequest): string => normalizeIP(ip);

export const rateLimited = (seconds: number): ApiError =>
  new ApiError('rate-limited', `Too many requests. Try again in ${seconds} seconds.`, { seconds });

const unlimited = async (): Promise<void> => {};
export const NO_LIMITS: Limits = {
  address: unlimited,
  newPlayers: unlimited,
  codeGuesses: unlimited,
  uploads: unlimited,
  groupCode: unlimited,
  player: unlimited,
  groupBytes: unlimited,
  gameBytes: unlimited,
  copyBytes: unlimited,
  photoBytes: unlimited,
};

/** A leaky bucket for each address. A request is refused while its bucket holds more than `most`. */
function byteLimit(
  bytesPerPeriod: number,
  periodMs: number,
  now: () => number,
): (request: FastifyRequest, bytes: number, most?: number) => Promise<void> {
  const leakPerMs = bytesPerPeriod / periodMs;
  const buckets = new QuickLRU<string, { level: number; at: number }>({ maxSize: REMEMBERED_ADDRESSES });
  return async (request, bytes, most = bytesPerPeriod) => {
    if (bytes <= 0) return;
    const [address, at] = [addressOf(request), now()];
    const last = buckets.get(address) ?? { level: 0, at };
    const level = Math.max(0, last.level - (at - last.at) * leakPerMs);
    if (level > most) throw rateLimited(Math.ceil((level - most) / leakPerMs / 1000));
    buckets.set(address, { level: level + bytes, at });
  };
}

export async function createLimits(
  app: FastifyInstance,
  { photoSpace, copySpace }: { photoSpace: number; copySpace: number },
  now: () => number,
): Promise<Limits> {
  await app.register(rateLimit, { global: false, cache: REMEMBERED_ADDRESSES });

  function limit(options: CreateRateLimitOptions): (request: FastifyRequest, free?: boolean) => Promise<void> {
    const count = app.createRateLimit(options);
    return async (request, free) => {
      const verdict = await count(request, { increment: !free });
      if (!verdict.isAllowed && verdict.isExceeded) throw rateLimited(verdict.ttlInSeconds);
    };
  }

  const players = new WeakMap<FastifyRequest, string>();
  const perPlayer = limit({ max: 300, timeWindow: MINUTE, keyGenerator: (request) => players.get(request)! });
  return {
    address: limit({ max: 60 * SCHOOL, timeWindow: MINUTE }),
    newPlayers: limit({ max: 3 * SCHOOL, timeWindow: HOUR }),
    codeGuesses: limit({ max: 2 * SCHOOL, timeWindow: HOUR }),
    uploads: limit({ max: 2 * SCHOOL, timeWindow: HOUR }),
    // 48,000 guesses a day at 209 billion codes: with 1,000 groups, an address would hit one in 12 years.
    groupCode: limit({ max: 2 * SCHOOL, timeWindow: HOUR }),
    player(request, playerId) {
      players.set(request, playerId);
      return perPlayer(request);
    },
    groupBytes: byteLimit(10 * MB, DAY_MS, now),
    gameBytes: byteLimit(100 * MB, DAY_MS, now),
    copyBytes: byteLimit(copySpace / 2, COPY_DAYS * DAY_MS, now),
    photoBytes: byteLimit(photoSpace / 2, PHOTO_DAYS * DAY_MS, now),
  };
}
