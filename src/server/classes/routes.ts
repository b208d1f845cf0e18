import * as schemas from '../../api/friends/class-schemas.ts';
import { byCode } from '../../api/friends/group-schemas.ts';
import { taskKey } from '../../api/friends/index.ts';
import { changeGroup, isHost, requireHost, teacherStays } from '../groups/access.ts';
import { BY_ID, BY_MEMBER, callerOf, groupOfCode, NO_CONTENT } from '../groups/requests.ts';
import { dropSeat } from '../groups/seats.ts';
import { loadGroup, visitGroup } from '../groups/state.ts';
import { type Api, type Context, TOKEN_REQUIRED } from '../http/context.ts';
import { changePupil, pupilOf, resetPassword, signIn } from './passwords.ts';
import { applyReport, describeGrid, doneOf, readTasks, requireClass } from './work.ts';

export function signInRoutes(api: Api, context: Context): void {
  const { database, now } = context;

  api.post(
    '/groups/class-list',
    { schema: { summary: "A class's pupils, to sign in from", body: byCode, response: { 200: schemas.classList } } },
    async (request) => {
      const group = await groupOfCode(context, request, request.body.code);
      requireClass(group);
      const { pupils } = describeGrid(await loadGroup(database, group.id), now());
      return { name: group.name, pupils: pupils.map(({ id, name, face, password }) => ({ id, name, face, password })) };
    },
  );

  api.post(
    '/groups/sign-in',
    {
      schema: {
        summary: "Seat the caller in a pupil's place, by its picture password",
        security: TOKEN_REQUIRED,
        body: schemas.signIn,
        response: { 200: schemas.signedIn },
      },
    },
    async (request) => {
      const caller = await callerOf(context, request);
      return signIn(caller, await groupOfCode(context, request, request.body.code), request.body);
    },
  );

  api.post(
    '/groups/:id/sign-out',
    { schema: { summary: "Give up the caller's seat in a class. The pupil's place stays", ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      await changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        requireClass(place.group);
        if (isHost(place)) throw teacherStays();
        await changePupil(transaction, place.seat.member_id, { task: null });
        await dropSeat(transaction, place.seat);
      });
      return reply.code(204).send(null);
    },
  );

  api.delete(
    '/groups/:id/members/:member/password',
    { schema: { summary: "Let a pupil's next sign-in choose a new password", ...BY_MEMBER, ...NO_CONTENT } },
    async (request, reply) => {
      const { id, member } = request.params;
      await changeGroup(await callerOf(context, request), id, async (transaction, place) => {
        requireHost(place);
        await resetPassword(transaction, (await pupilOf(transaction, id, member)).member_id, now());
      });
      return reply.code(204).send(null);
    },
  );
}

export function taskRoutes(api: Api, context: Context): void {
  api.put(
    '/groups/:id/tasks',
    { schema: { summary: "Replace a class's tasks", ...BY_ID, body: schemas.taskList, ...NO_CONTENT } },
    async (request, reply) => {
      await changeGroup(await callerOf(context, request), request.params.id, async ({ db }, place) => {
        requireHost(place);
        requireClass(place.group);
        const tasks = JSON.stringify([...new Map(request.body.tasks.map((task) => [taskKey(task), task])).values()]);
        await db.updateTable('classes').set({ tasks }).where('group_id', '=', place.group.id).execute();
      });
      return reply.code(204).send(null);
    },
  );

  api.get(
    '/groups/:id/progress',
    { schema: { summary: 'The tasks, and what the caller has done', ...BY_ID, response: { 200: schemas.ownWork } } },
    async (request) => {
      const state = await visitGroup(await callerOf(context, request), request.params.id);
      requireClass(state.group);
      const tasks = readTasks(state.tasks);
      const pupil = state.pupils.find(({ member_id }) => member_id === state.seat.member_id);
      return { tasks, done: doneOf(pupil, tasks) };
    },
  );

  api.put(
    '/groups/:id/progress',
    {
      schema: {
        summary: 'Tell the teacher how the tasks are going',
        ...BY_ID,
        body: schemas.report,
        response: { 200: schemas.ownWork },
      },
    },
    async (request) =>
      changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        const { group, seat } = place;
        requireClass(group);
        const stored = transaction.db.selectFrom('classes').select('tasks').where('group_id', '=', group.id);
        const tasks = readTasks((await stored.executeTakeFirstOrThrow()).tasks);
        // A teacher may try the tasks too.
        if (isHost(place)) return { tasks, done: {} };
        const pupil = await pupilOf(transaction, group.id, seat.member_id);
        const work = applyReport(pupil, tasks, request.body, context.now());
        await changePupil(transaction, seat.member_id, work);
        return { tasks, done: doneOf(work, tasks) };
      }),
  );

  api.get(
    '/groups/:id/grid',
    { schema: { summary: "Every pupil's progress, for the teacher", ...BY_ID, response: { 200: schemas.grid } } },
    async (request) => {
      const state = await visitGroup(await callerOf(context, request), request.params.id);
      requireHost(state);
      requireClass(state.group);
      return describeGrid(state, context.now());
    },
  );
}
