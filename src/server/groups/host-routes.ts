import * as schemas from '../../api/friends/group-schemas.ts';
import { formatCode, MAX_GROUP_NAME_LENGTH } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import { scrub } from '../database/scrub.ts';
import type { Api, Context } from '../http/context.ts';
import { acceptName } from '../players/names.ts';
import { isId } from '../random.ts';
import { changeGroup, isHost, notHost, type Place, requireHost, teacherStays, unknownMember } from './access.ts';
import { unusedCode } from './joining.ts';
import { deleteGroup, removeMember } from './leaving.ts';
import { BY_ID, BY_MEMBER, callerOf, NO_CONTENT } from './requests.ts';
import { requireFreeName } from './seats.ts';
import type { MemberRow } from './tables.ts';

async function memberOf({ db }: Database, { group }: Place, id: string): Promise<MemberRow> {
  const members = db.selectFrom('members').selectAll().where('group_id', '=', group.id);
  const member = isId(id) && (await members.where('id', '=', id).executeTakeFirst());
  if (!member) throw unknownMember();
  return member;
}

export function hostRoutes(api: Api, context: Context): void {
  const { database, generatedNames } = context;
  const scrubNames = (): Promise<void> => scrub(database, ['groups', 'members']);

  api.patch(
    '/groups/:id',
    { schema: { summary: 'Rename, lock or unlock a group', ...BY_ID, body: schemas.groupChange, ...NO_CONTENT } },
    async (request, reply) => {
      const { name, locked } = request.body;
      await changeGroup(await callerOf(context, request), request.params.id, async ({ db }, place) => {
        requireHost(place);
        const { group } = place;
        const change = {
          name: name === undefined ? group.name : acceptName(name, generatedNames, MAX_GROUP_NAME_LENGTH),
          locked: Number(locked ?? group.locked),
        };
        await db.updateTable('groups').set(change).where('id', '=', group.id).execute();
      });
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/:id/code',
    { schema: { summary: 'Replace the code. Members stay', ...BY_ID, response: { 200: schemas.createdGroup } } },
    async (request) =>
      changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        requireHost(place);
        const [{ id }, code] = [place.group, await unusedCode(transaction)];
        await transaction.db.updateTable('groups').set({ code }).where('id', '=', id).execute();
        return { id, code: formatCode(code) };
      }),
  );

  api.delete(
    '/groups/:id',
    { schema: { summary: 'Delete a group and all that it holds', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      await changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        requireHost(place);
        await deleteGroup(transaction, place.group.id);
      });
      await scrubNames();
      return reply.code(204).send(null);
    },
  );

  api.patch(
    '/groups/:id/members/:member',
    {
      schema: {
        summary: "Change a member's name or face: for the host, or among friends for that member",
        ...BY_MEMBER,
        body: schemas.memberChange,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      await changeGroup(await callerOf(context, request), params.id, async (transaction, place) => {
        if (place.group.kind === 'class' || params.member !== place.seat.member_id) requireHost(place);
        const { id, name, face } = await memberOf(transaction, place, params.member);
        const change = {
          name: body.name === undefined ? name : acceptName(body.name, generatedNames),
          face: body.face ?? face,
        };
        await requireFreeName(transaction, place.group, { id, name: change.name });
        await transaction.db.updateTable('members').set(change).where('id', '=', id).execute();
      });
      return reply.code(204).send(null);
    },
  );

  api.delete(
    '/groups/:id/members/:member',
    { schema: { summary: 'Leave, or as the host remove a member', ...BY_MEMBER, ...NO_CONTENT } },
    async (request, reply) => {
      const { params } = request;
      await changeGroup(await callerOf(context, request), params.id, async (transaction, place) => {
        const { group, seat } = place;
        // A classmate who has seen a password must not be able to wipe out that pupil's work.
        if (!isHost(place) && !(seat.own && params.member === seat.member_id)) throw notHost();
        if (group.kind === 'class' && params.member === group.host_id) throw teacherStays();
        await removeMember(transaction, group, (await memberOf(transaction, place, params.member)).id);
      });
      await scrubNames();
      return reply.code(204).send(null);
    },
  );
}
