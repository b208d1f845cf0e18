import type { FastifyRequest } from 'fastify';
import type { Player } from '../../api/index.ts';
import { batched } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import { playersOfTokens } from '../players/accounts.ts';
import { unknownPlayer } from '../players/locks.ts';
import type { Limits } from './limits.ts';

export interface Authentication {
  /** The caller, who must be a player. */
  authenticate(request: FastifyRequest): Promise<Player>;
  /** The caller, if the request carries a token. An unknown token is still an error. */
  identify(request: FastifyRequest): Promise<Player | undefined>;
  /** For a token that came in no header. */
  playerOfToken(request: FastifyRequest, token: string): Promise<Player | undefined>;
}

export function createAuthentication(database: Database, limits: Limits): Authentication {
  const playerOf = batched((tokens: string[]) => playersOfTokens(database, tokens));

  async function playerOfToken(request: FastifyRequest, token: string): Promise<Player | undefined> {
    const player = await playerOf(token);
    if (player) await limits.player(request, player.id);
    return player;
  }

  async function authenticate(request: FastifyRequest): Promise<Player> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const player = token && (await playerOfToken(request, token));
    if (!player) throw unknownPlayer();
    return player;
  }

  // A proxy's own Basic sign-in may pass through, and is no token.
  const hasToken = ({ headers }: FastifyRequest): boolean => /^Bearer /i.test(headers.authorization ?? '');
  return {
    authenticate,
    playerOfToken,
    identify: async (request) => (hasToken(request) ? authenticate(request) : undefined),
  };
}
