import * as schemas from '../../api/friends/class-schemas.ts';
import { type OwnWork, openTasks, type Report } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import { changeGroup, growth, isHost, type Place, visitPlace } from '../groups/access.ts';
import { callerOf } from '../groups/requests.ts';
import { visitGroup } from '../groups/state.ts';
import { type Api, BY_ID, type Context, NO_CONTENT } from '../http/context.ts';
import { changePupil, pupilOf } from './passwords.ts';
import { changeSets, classOf, withSet } from './sets.ts';
import { applyReport, describeGrid, doneOf, readSets, requireTeacher, type Work } from './work.ts';

export function taskRoutes(api: Api, context: Context): void {
  const { database, now } = context;

  /** What a report would make of the caller's work. A teacher may try the tasks too, and has none. */
  async function workAfter(
    source: Database,
    place: Place,
    report: Report,
  ): Promise<{ own: OwnWork; change?: { from: Work; to: Work } }> {
    const stored = await classOf(source, place.group);
    const sets = readSets(stored.sets);
    if (isHost(place)) return { own: { tasks: openTasks(sets), done: {} } };
    const tasks = openTasks(sets, place.seat.member_id);
    const from = await pupilOf(source, place.group.id, place.seat.member_id);
    const to = applyReport(from, { sets, everSet: stored.ever_set }, report, now());
    const isNews = Boolean(report.now) || to.done !== from.done || to.task !== from.task;
    return { own: { tasks, done: doneOf(to, tasks) }, ...(isNews && { change: { from, to } }) };
  }

  api.put(
    '/groups/:id/tasks',
    {
      schema: { summary: 'Replace the open set whose id is `tasks`', ...BY_ID, body: schemas.taskList, ...NO_CONTENT },
    },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      await changeGroup(caller, request.params.id, async (transaction, place) => {
        requireTeacher(place);
        const set = { id: 'tasks', name: '', state: 'open', pupils: null, tasks: request.body.tasks } as const;
        await changeSets(transaction, caller, place.group, (sets) => withSet(sets, set));
      });
      return reply.code(204).send(null);
    },
  );

  api.get(
    '/groups/:id/progress',
    { schema: { summary: 'The tasks, and what the caller has done', ...BY_ID, response: { 200: schemas.ownWork } } },
    async (request) => {
      const place = await visitPlace(await callerOf(context, request), request.params.id);
      return (await workAfter(database, place, {})).own;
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
    async (request) => {
      const { params, body } = request;
      const caller = await callerOf(context, request);
      // Tablets repeat what they have said, which must neither write nor wake the teacher's grid.
      const seen = await workAfter(database, await visitPlace(caller, params.id), body);
      if (!seen.change) return seen.own;
      return changeGroup(caller, params.id, async (transaction, place) => {
        const { own, change } = await workAfter(transaction, place, body);
        if (change) {
          await caller.spend(growth(change.from.done, change.to.done));
          await changePupil(transaction, place.seat.member_id, change.to);
        }
        return own;
      });
    },
  );

  api.get(
    '/groups/:id/grid',
    { schema: { summary: "Every pupil's progress, for the teacher", ...BY_ID, response: { 200: schemas.grid } } },
    async (request) => {
      const state = await visitGroup(await callerOf(context, request), request.params.id);
      requireTeacher(state);
      return describeGrid(state, now());
    },
  );
}
