import * as schemas from '../../api/friends/group-schemas.ts';
import { formatCode, MAX_GROUP_NAME_LENGTH } from '../../api/friends/index.ts';
import type { MemberRow } from '../database/group-rows.ts';
import { scrubLog } from '../database/scrub.ts';
import { type Api, BY_ID, type Context, NO_CONTENT } from '../http/context.ts';
import { changeGroup, growth, type Place, requireHost, requireOwner, teacherStays, unknownMember } from './access.ts';
import { setLock } from './inviting.ts';
import { unusedCode } from './joining.ts';
import { deleteGroup, removeMember } from './leaving.ts';
import { BY_MEMBER, callerOf, nameRuleOf } from './requests.ts';
import { membersOf, requireFreeName } from './seats.ts';

/** A friend may change or remove themselves. Anything else is for the host, so no pupil can undo their own record. */
function memberToChange(place: Place, members: readonly MemberRow[], id: string): MemberRow {
  if (place.group.kind === 'class' || id !== place.seat.member_id) requireHost(place);
  const member = members.find((each) => each.id === id);
  if (!member) throw unknownMember();
  return member;
}

export function hostRoutes(api: Api, context: Context): void {
  const { database, generatedNames } = context;

  api.patch(
    '/groups/:id',
    { schema: { summary: 'Rename, lock or unlock a group', ...BY_ID, body: schemas.groupChange, ...NO_CONTENT } },
    async (request, reply) => {
      const { name, locked } = request.body;
      const caller = await callerOf(context, request);
      await changeGroup(caller, request.params.id, async (transaction, place) => {
        requireHost(place);
        const { group } = place;
        if (locked !== undefined) await setLock(transaction, group, locked, caller.now);
        if (name === undefined) return;
        const change = { name: nameRuleOf(group.kind)(name, generatedNames, MAX_GROUP_NAME_LENGTH) };
        await caller.spend(growth(group.name, change.name));
        await transaction.db.updateTable('groups').set(change).where('id', '=', group.id).execute();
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
        requireOwner(place);
        await deleteGroup(transaction, place.group.id);
      });
      await scrubLog(database);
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
      const caller = await callerOf(context, request);
      await changeGroup(caller, params.id, async (transaction, place) => {
        const members = await membersOf(transaction, place.group.id);
        const { id, name, face } = memberToChange(place, members, params.member);
        const accept = nameRuleOf(place.group.kind);
        const change = {
          name: body.name === undefined || body.name === name ? name : accept(body.name, generatedNames),
          face: body.face ?? face,
        };
        requireFreeName(
          change.name,
          members.filter((other) => other.id !== id),
        );
        await caller.spend(growth(name, change.name));
        const chooser = change.name !== name && { named_by_host: Number(id !== place.seat.member_id) };
        await transaction.db
          .updateTable('members')
          .set({ ...change, ...chooser })
          .where('id', '=', id)
          .execute();
      });
      return reply.code(204).send(null);
    },
  );

  api.delete(
    '/groups/:id/members/:member',
    { schema: { summary: 'As the host remove a member, or leave a group of friends', ...BY_MEMBER, ...NO_CONTENT } },
    async (request, reply) => {
      const { params } = request;
      await changeGroup(await callerOf(context, request), params.id, async (transaction, place) => {
        const { group } = place;
        const { id } = memberToChange(place, await membersOf(transaction, group.id), params.member);
        if (group.kind === 'class' && id === group.host_id) throw teacherStays();
        await removeMember(transaction, group, id);
      });
      await scrubLog(database);
      return reply.code(204).send(null);
    },
  );
}
