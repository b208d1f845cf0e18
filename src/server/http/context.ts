import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { nothing } from '../../api/schemas.ts';
import type { Database } from '../database/database.ts';
import type { Hub } from '../live/hub.ts';
import type { Authentication } from './authentication.ts';
import type { Limits } from './limits.ts';

/** The server under the API's root, with routes typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What every feature's routes may use. */
export interface Context extends Authentication {
  readonly database: Database;
  readonly now: () => number;
  readonly limits: Limits;
  readonly generatedNames: boolean;
  /** In bytes, for all sent photos together. With 0, none can be sent. */
  readonly photoSpace: number;
  readonly hub: Hub;
  readonly log: (line: string) => void;
}

export const TOKEN_REQUIRED = [{ token: [] }];
export const TOKEN_OPTIONAL: Record<string, string[]>[] = [{ token: [] }, {}];

/** Parts of a route's schema. */
export const BY_ID = { security: TOKEN_REQUIRED, params: z.object({ id: z.string() }) };
export const NO_CONTENT = { response: { 204: nothing } };
