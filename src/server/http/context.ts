import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Player } from '../../api/index.ts';
import { nothing } from '../../api/schemas.ts';
import type { Database } from '../database/database.ts';
import type { Limits } from './limits.ts';

/** The server under the API's root, with routes typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Authentication {
  /** The caller, who must be a player. */
  authenticate(request: FastifyRequest): Promise<Player>;
  /** The caller, if the request carries a token. An unknown token is still an error. */
  identify(request: FastifyRequest): Promise<Player | undefined>;
  /** For a token that came in no header. */
  playerOfToken(request: FastifyRequest, token: string): Promise<Player | undefined>;
}

/** What every feature's routes may use. */
export interface Context extends Authentication {
  readonly database: Database;
  readonly now: () => number;
  readonly limits: Limits;
  readonly generatedNames: boolean;
  /** In bytes, for all sent photos together. With 0, none can be sent. */
  readonly photoSpace: number;
  /** In bytes, for all players' copies together. With 0, none are kept. */
  readonly copySpace: number;
  readonly log: (line: string) => void;
}

export const TOKEN_REQUIRED = [{ token: [] }];
export const TOKEN_OPTIONAL: Record<string, string[]>[] = [{ token: [] }, {}];

/** Parts of a route's schema. */
export const BY_ID = { security: TOKEN_REQUIRED, params: z.object({ id: z.string() }) };
export const NO_CONTENT = { response: { 204: nothing } };
