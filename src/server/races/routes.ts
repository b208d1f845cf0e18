import * as schemas from '../../api/friends/group-schemas.ts';
import { mayRunRaces, type Snapshot } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import { type Caller, changeGroup, notHost, ROW_BYTES } from '../groups/access.ts';
import { describeRace, FINISH_COLUMNS } from '../groups/race-results.ts';
import { callerOf } from '../groups/requests.ts';
import { membersOf } from '../groups/seats.ts';
import { type Api, BY_ID, type Context, NO_CONTENT } from '../http/context.ts';
import { type Entry, findEntry, openFinishLine } from './finish.ts';
import { closeRace, startRace } from './start.ts';

/** Who is on a group's live channel. */
type RollCall = (groupId: string) => Promise<Pick<Snapshot, 'online' | 'idle'>>;

export function raceRoutes(api: Api, context: Context, rollCall: RollCall): void {
  const { database, now } = context;
  const line = openFinishLine(database);

  async function asStarter<T>(caller: Caller, id: string, work: (transaction: Database) => Promise<T>): Promise<T> {
    const { online, idle } = await rollCall(id);
    return changeGroup(caller, id, (transaction, { group, seat }) => {
      if (!mayRunRaces({ kind: group.kind, host: group.host_id, you: seat.member_id }, online, idle)) throw notHost();
      return work(transaction);
    });
  }

  async function entryToEnd(caller: Caller, id: string): Promise<Entry> {
    const entry = await findEntry(caller, id);
    await caller.spend(ROW_BYTES);
    return entry;
  }

  api.post(
    '/groups/:id/races',
    {
      schema: {
        summary: 'Start a race, which closes the last one. During a countdown, this gives that race',
        description:
          'For the host. Among friends, also for a member on the live channel while the host is absent or idle.',
        ...BY_ID,
        body: schemas.newRace,
        response: { 201: schemas.startedRace },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const caller = await callerOf(context, request);
      const race = await asStarter(caller, params.id, (inside) =>
        startRace(inside, params.id, body, { ...caller, now: now() }),
      );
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
        .select(FINISH_COLUMNS)
        .where('race_id', '=', race.id)
        .execute();
      return describeRace(race, finishes, await membersOf(database, race.group_id), now());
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
      return line.finish(await entryToEnd(caller, request.params.id), request.body, caller.now);
    },
  );

  api.post(
    '/races/:id/give-up',
    { schema: { summary: 'Stop racing, so that the others need not wait', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      await line.giveUp(await entryToEnd(caller, request.params.id), caller.now);
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/races/:id/end',
    { schema: { summary: 'Close a race: for whoever may start one', ...BY_ID, ...NO_CONTENT } },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      const race = await findEntry(caller, request.params.id);
      await asStarter(caller, race.group_id, (transaction) => closeRace(transaction, race.id, now()));
      return reply.code(204).send(null);
    },
  );
}
