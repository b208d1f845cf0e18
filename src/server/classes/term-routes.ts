// What a teacher does between lessons.
import { z } from 'zod';
import * as schemas from '../../api/friends/class-schemas.ts';
import { joined, recovery } from '../../api/friends/group-schemas.ts';
import { IDLE_DAYS, MAX_GROUP_NAME_LENGTH, tasksOf } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';
import { scrubLog } from '../database/scrub.ts';
import { changeGroup, requireOwner } from '../groups/access.ts';
import { setLock } from '../groups/inviting.ts';
import { unusedCode } from '../groups/joining.ts';
import { callerOf } from '../groups/requests.ts';
import { visitGroup } from '../groups/state.ts';
import { type Api, BY_ID, type Context, NO_CONTENT, TOKEN_REQUIRED } from '../http/context.ts';
import { acceptTeachersName } from '../players/names.ts';
import { inviteSecond, joinAsSecond, removeSecond, secondOf } from './second-teacher.ts';
import { changeSets, withSet } from './sets.ts';
import { doneOf, readSets, requireClass, requireTeacher } from './work.ts';

const BY_SET = { security: TOKEN_REQUIRED, params: z.object({ id: z.string(), set: schemas.taskSet.shape.id }) };

export function termRoutes(api: Api, context: Context): void {
  const { database } = context;

  api.get(
    '/groups/:id/term',
    { schema: { summary: 'All sets and the work on them, for a teacher', ...BY_ID, response: { 200: schemas.term } } },
    async (request) => {
      const caller = await callerOf(context, request);
      const state = await visitGroup(caller, request.params.id);
      requireTeacher(state);
      const sets = readSets(state.sets);
      const tasks = tasksOf(sets);
      return {
        sets,
        work: Object.fromEntries(state.pupils.map((pupil) => [pupil.member_id, doneOf(pupil, tasks)])),
        second: state.seat.is_second ? ('you' as const) : await secondOf(database, state, caller.now),
        // This visit counts as a use, but only one a day is written down.
        keptForMs: Math.max(state.group.used_at, caller.now - DAY_MS) + IDLE_DAYS.class * DAY_MS - caller.now,
      };
    },
  );

  api.put(
    '/groups/:id/sets/:set',
    { schema: { summary: 'Add or replace a set of tasks', ...BY_SET, body: schemas.setContent, ...NO_CONTENT } },
    async (request, reply) => {
      const { params, body } = request;
      const caller = await callerOf(context, request);
      const name = body.name.trim() && acceptTeachersName(body.name, false, MAX_GROUP_NAME_LENGTH);
      await changeGroup(caller, params.id, async (transaction, place) => {
        requireTeacher(place);
        await changeSets(transaction, caller, place.group, (sets) => withSet(sets, { ...body, id: params.set, name }));
      });
      return reply.code(204).send(null);
    },
  );

  api.delete(
    '/groups/:id/sets/:set',
    { schema: { summary: 'Delete a set. Work on its tasks is kept', ...BY_SET, ...NO_CONTENT } },
    async (request, reply) => {
      const { params } = request;
      const caller = await callerOf(context, request);
      await changeGroup(caller, params.id, async (transaction, place) => {
        requireTeacher(place);
        await changeSets(transaction, caller, place.group, (sets) => sets.filter(({ id }) => id !== params.set));
      });
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/:id/clear',
    {
      schema: {
        summary: 'End the year: delete every pupil, device and race, change the code, and keep the sets as drafts',
        ...BY_ID,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      await changeGroup(caller, request.params.id, async (transaction, place) => {
        const [{ db }, { group }] = [transaction, place];
        requireOwner(place);
        await changeSets(transaction, caller, group, (sets) =>
          sets.map((set) => ({ ...set, state: 'draft', pupils: null })),
        );
        await db.updateTable('classes').set({ ever_set: '[]' }).where('group_id', '=', group.id).execute();
        await db.deleteFrom('members').where('group_id', '=', group.id).where('id', '<>', group.host_id).execute();
        await db.updateTable('members').set({ points: 0, wins: 0, races: 0 }).where('id', '=', group.host_id).execute();
        await db.deleteFrom('devices').where('group_id', '=', group.id).execute();
        await db.deleteFrom('races').where('group_id', '=', group.id).execute();
        const code = await unusedCode(transaction);
        await db.updateTable('groups').set({ code }).where('id', '=', group.id).execute();
        await setLock(transaction, group, true, caller.now);
      });
      await scrubLog(database);
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/:id/second-teacher',
    { schema: { summary: 'A key that makes one player the second teacher', ...BY_ID, response: { 200: recovery } } },
    async (request) => {
      const caller = await callerOf(context, request);
      return changeGroup(caller, request.params.id, async (transaction, place) => {
        requireOwner(place);
        requireClass(place.group);
        return { key: await inviteSecond(transaction, caller, place.group.id) };
      });
    },
  );

  api.delete(
    '/groups/:id/second-teacher',
    { schema: { summary: 'Remove the second teacher, or as that teacher leave', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      await changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        requireTeacher(place);
        await removeSecond(transaction, place.group.id);
      });
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/teach',
    {
      schema: {
        summary: "Become a class's second teacher",
        security: TOKEN_REQUIRED,
        body: recovery,
        response: { 200: joined },
      },
    },
    async (request) => joinAsSecond(await callerOf(context, request), request.body.key),
  );
}
