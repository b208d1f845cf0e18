import type { FastifyRequest, RouteOptions } from 'fastify';
import { ApiError, type Player } from '../../api/index.ts';
import { batched } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import type { Authentication } from '../http/context.ts';
import type { Limits } from '../http/limits.ts';
import { playersOfTokens } from './accounts.ts';
import { unknownPlayer } from './locks.ts';

interface Authenticator extends Authentication {
  /**
   * A merge moves a token to another player. A request that it overtakes is refused for the player who is gone, and is
   * then run again for the one who was kept.
   */
  followMerges(route: RouteOptions): void;
}

export const tokenOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export function createAuthentication(database: Database, limits: Limits): Authenticator {
  const playerOf = batched((tokens: string[]) => playersOfTokens(database, tokens));
  const callerIds = new WeakMap<FastifyRequest, string>();

  async function playerOfToken(request: FastifyRequest, token: string): Promise<Player | undefined> {
    const player = await playerOf(token);
    if (player) await limits.player(request, player.id);
    return player;
  }

  async function authenticate(request: FastifyRequest): Promise<Player> {
    const token = tokenOf(request);
    const player = token && (await playerOfToken(request, token));
    if (!player) throw unknownPlayer();
    callerIds.set(request, player.id);
    return player;
  }

  async function wasMerged(request: FastifyRequest): Promise<boolean> {
    const player = callerIds.has(request) ? await playerOf(tokenOf(request)) : undefined;
    return player !== undefined && player.id !== callerIds.get(request);
  }

  function followMerges(route: RouteOptions): void {
    const { handler, schema } = route;
    if (!schema?.security) return;
    route.handler = async function run(request, reply): Promise<unknown> {
      try {
        return await handler.call(this, request, reply);
      } catch (error) {
        if (error instanceof ApiError && (await wasMerged(request))) return run.call(this, request, reply);
        throw error;
      }
    };
  }

  // A proxy's own Basic sign-in may pass through, and is no token.
  const hasToken = ({ headers }: FastifyRequest): boolean => /^Bearer /i.test(headers.authorization ?? '');
  return {
    authenticate,
    playerOfToken,
    followMerges,
    identify: async (request) => (hasToken(request) ? authenticate(request) : undefined),
  };
}
