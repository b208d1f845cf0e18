// What the routes of groups, races and classes share.
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Player } from '../../api/index.ts';
import { nothing } from '../../api/schemas.ts';
import { type Context, TOKEN_REQUIRED } from '../http/context.ts';
import type { Caller } from './access.ts';
import { findByCode } from './joining.ts';
import { unknownCode } from './seats.ts';
import type { GroupRow } from './tables.ts';

/** Parts of a route's schema. */
export const BY_ID = { security: TOKEN_REQUIRED, params: z.object({ id: z.string() }) };
export const BY_MEMBER = { security: TOKEN_REQUIRED, params: z.object({ id: z.string(), member: z.string() }) };
export const NO_CONTENT = { response: { 204: nothing } };

export async function callerOf(
  { database, now, authenticate }: Context,
  request: FastifyRequest,
): Promise<Caller & { readonly player: Player }> {
  // A race's clock stops before any wait for the database.
  const arrivedAt = now();
  const player = await authenticate(request);
  return { database, player, playerId: player.id, now: arrivedAt };
}

export async function groupOfCode(context: Context, request: FastifyRequest, code: string): Promise<GroupRow> {
  const group = await findByCode(context.database, code);
  await context.limits.groupCode(request, group !== undefined);
  if (!group) throw unknownCode();
  return group;
}
