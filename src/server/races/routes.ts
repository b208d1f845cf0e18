import * as schemas from '../../api/friends/group-schemas.ts';
import { mayRunRaces } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import { type Caller, changeGroup, notHost } from '../groups/access.ts';
import { BY_ID, callerOf, NO_CONTENT } from '../groups/requests.ts';
import type { Api, Context } from '../http/context.ts';
import { findEntry, openFinishLine } from './finish.ts';
import { describeRace, FINISH_COLUMNS } from './results.ts';
import { closeRace, startRace } from './start.ts';

export function raceRoutes(api: Api, context: Context): void {
  const { database, now, hub } = context;
  const line = openFinishLine(database);

  async function asStarter<T>(caller: Caller, id: string, work: (transaction: Database) => Promise<T>): Promise<T> {
    const online = await hub.online(id);
    return changeGroup(caller, id, (transaction, { group, seat }) => {
      if (!mayRunRaces({ kind: group.kind, host: group.host_id, you: seat.member_id }, online)) throw notHost();
      return work(transaction);
    });
  }

  api.post(
    '/groups/:id/races',
    {
      schema: {
        summary: 'Start a race, which closes the last one. The same request during the countdown gives the same race',
        description: 'For the host. Among friends, also for a member on the live channel while the host is not.',
        ...BY_ID,
        body: schemas.newRace,
        response: { 201: schemas.startedRace },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const caller = await callerOf(context, request);
      const race = await asStarter(caller, params.id, (inside) => startRace(inside, params.id, body, now()));
      reply.code(201);
      return { id: race.id, startsInMs: race.starts_at - now() };
    },
  );

  api.get(
    '/races/:id',
    { schema: { summary: 'A race and its results', ...BY_ID, response: { 200: schemas.race } } },
    async (request) => {
      const race = await findEntry(await callerOf(context, request), request.params.id);
      const finishes = await database.db
        .selectFrom('finishes')
        .innerJoin('members', 'members.id', 'member_id')
        .select([...FINISH_COLUMNS.map((name) => `finishes.${name}` as const), 'members.id', 'name'])
        .where('race_id', '=', race.id)
        .execute();
      return describeRace(race, finishes, finishes, now());
    },
  );

  api.post(
    '/races/:id/finish',
    {
      schema: {
        summary: "Submit the log, with times from the race's start. An identical retry gets the first answer",
        ...BY_ID,
        body: schemas.raceLog,
        response: { 200: schemas.raceFinish },
      },
    },
    async (request) => {
      const caller = await callerOf(context, request);
      return line.finish(await findEntry(caller, request.params.id), request.body, caller.now);
    },
  );

  api.post(
    '/races/:id/give-up',
    { schema: { summary: 'Stop racing, so that the others need not wait', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      await line.giveUp(await findEntry(caller, request.params.id), caller.now);
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/races/:id/end',
    { schema: { summary: 'Close a race: for whoever may start one', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      const race = await findEntry(caller, request.params.id);
      await asStarter(caller, race.group_id, (transaction) => closeRace(transaction, race.id));
      return reply.code(204).send(null);
    },
  );
}
