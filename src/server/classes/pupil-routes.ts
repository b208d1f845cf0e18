// The class list, its cards, and what follows a pupil from device to device.
import * as schemas from '../../api/friends/class-schemas.ts';
import { changeGroup, findGroup, growth, ROW_BYTES, visitPlace } from '../groups/access.ts';
import { callerOf } from '../groups/requests.ts';
import { type Api, BY_ID, type Context, NO_CONTENT } from '../http/context.ts';
import { acceptName, acceptTeachersName } from '../players/names.ts';
import { cardsOf, enrolList, holderOf } from './cards.ts';
import { pupilOf, unknownCard } from './passwords.ts';
import { requireTeacher } from './work.ts';

export function pupilRoutes(api: Api, context: Context): void {
  const { database, generatedNames } = context;

  api.post(
    '/groups/:id/pupils',
    {
      schema: {
        summary: 'Enrol a class list, and get the cards of those who are new',
        ...BY_ID,
        body: schemas.nameList,
        response: { 200: schemas.cardList },
      },
    },
    async (request) => {
      const caller = await callerOf(context, request);
      return changeGroup(caller, request.params.id, async (transaction, place) => {
        requireTeacher(place);
        const names = request.body.names.map((name) => acceptTeachersName(name, generatedNames));
        return { pupils: await enrolList(transaction, caller, place.group, names) };
      });
    },
  );

  api.post(
    '/groups/:id/cards',
    { schema: { summary: "Every pupil's sign-in card", ...BY_ID, response: { 200: schemas.cardList } } },
    async (request) =>
      changeGroup(await callerOf(context, request), request.params.id, async (transaction, place) => {
        requireTeacher(place);
        return { pupils: await cardsOf(transaction, place.group.id) };
      }),
  );

  api.post(
    '/groups/card',
    { schema: { summary: 'Whose card this is', body: schemas.byCard, response: { 200: schemas.readCard } } },
    async ({ body: { card } }) => {
      const { group_id, ...holder } = await holderOf(database, card);
      const group = await findGroup(database, group_id);
      if (!group) throw unknownCard();
      return { id: group.id, name: group.name, pupil: { ...holder, card } };
    },
  );

  api.post(
    '/groups/check-name',
    { schema: { summary: 'Succeeds if the rules for names allow this one', body: schemas.byName, ...NO_CONTENT } },
    async ({ body }, reply) => {
      acceptName(body.name, generatedNames);
      return reply.code(204).send(null);
    },
  );

  api.get(
    '/groups/:id/collection',
    {
      schema: {
        summary: "The calling pupil's stars and collection, as their device encrypted them",
        ...BY_ID,
        response: { 200: schemas.collection },
      },
    },
    async (request) => {
      const { seat } = await visitPlace(await callerOf(context, request), request.params.id);
      const own = database.db.selectFrom('collections').select('sealed').where('member_id', '=', seat.member_id);
      return (await own.executeTakeFirst()) ?? { sealed: '' };
    },
  );

  api.put(
    '/groups/:id/collection',
    { schema: { summary: "Replace the calling pupil's", ...BY_ID, body: schemas.collection, ...NO_CONTENT } },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      const { sealed } = request.body;
      await changeGroup(caller, request.params.id, async (transaction, { group, seat }) => {
        const { db } = transaction;
        const { member_id } = await pupilOf(transaction, group.id, seat.member_id);
        const old = await db
          .selectFrom('collections')
          .selectAll()
          .where('member_id', '=', member_id)
          .executeTakeFirst();
        await caller.spend(old ? growth(old.sealed, sealed) : ROW_BYTES + sealed.length);
        await db
          .insertInto('collections')
          .values({ member_id, sealed })
          .onConflict((conflict) => conflict.column('member_id').doUpdateSet({ sealed }))
          .execute();
      });
      return reply.code(204).send(null);
    },
  );
}
