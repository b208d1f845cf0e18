// What the routes of groups, races and classes share.
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Door, GroupKind } from '../../api/friends/index.ts';
import type { Player } from '../../api/index.ts';
import type { GroupRow } from '../database/group-rows.ts';
import { type Context, TOKEN_REQUIRED } from '../http/context.ts';
import { acceptName, acceptTeachersName } from '../players/names.ts';
import { type Caller, findGroup, unknownGroup } from './access.ts';
import { findByCode } from './joining.ts';
import { unknownCode } from './seats.ts';

/** Part of a route's schema. */
export const BY_MEMBER = { security: TOKEN_REQUIRED, params: z.object({ id: z.string(), member: z.string() }) };

/** How a name that a host gives is judged. */
export const nameRuleOf = (kind: GroupKind): typeof acceptName => (kind === 'class' ? acceptTeachersName : acceptName);

export const spenderOf =
  ({ limits }: Context, request: FastifyRequest): Caller['spend'] =>
  async (bytes) => {
    if (bytes > 0) await limits.groupBytes(request, bytes);
  };

export async function callerOf(
  context: Context,
  request: FastifyRequest,
): Promise<Caller & { readonly player: Player }> {
  const now = context.now();
  const player = await context.authenticate(request);
  return { database: context.database, player, playerId: player.id, now, spend: spenderOf(context, request) };
}

export async function groupOfCode(context: Context, request: FastifyRequest, code: string): Promise<GroupRow> {
  const group = await findByCode(context.database, code);
  await context.limits.groupCode(request, group !== undefined);
  if (!group) throw unknownCode();
  return group;
}

/** Only a class answers to its id, since only a class knows its devices. */
export async function groupAt(
  context: Context,
  request: FastifyRequest,
  { code, group: id = '' }: Door,
): Promise<GroupRow> {
  if (code !== undefined) return groupOfCode(context, request, code);
  const group = await findGroup(context.database, id);
  if (group?.kind !== 'class') throw unknownGroup();
  return group;
}
