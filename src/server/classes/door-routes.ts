// Who may come into a class.
import { z } from 'zod';
import * as schemas from '../../api/friends/class-schemas.ts';
import { door } from '../../api/friends/group-schemas.ts';
import { changeGroup, findSeat, isHost, requireHost, teacherStays, visitPlace } from '../groups/access.ts';
import { isLocked } from '../groups/inviting.ts';
import { BY_MEMBER, callerOf, groupAt, spenderOf } from '../groups/requests.ts';
import { dropSeat } from '../groups/seats.ts';
import { loadGroup } from '../groups/state.ts';
import { type Api, BY_ID, type Context, NO_CONTENT, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { dropDevice, isInvited, listDevices, notAdmitted, recognise, shownAt } from './devices.ts';
import { changePupil, pupilOf, resetPassword, signIn, triesBy } from './passwords.ts';
import { describePupils, requireClass, requireTeacher } from './work.ts';

export function doorRoutes(api: Api, context: Context): void {
  const { database, now } = context;

  api.post(
    '/groups/class-list',
    {
      schema: {
        summary: "A class's pupils, to sign in from",
        description: 'For an admitted device and the teacher. While the class is inviting, its code is enough.',
        security: TOKEN_OPTIONAL,
        body: door,
        response: { 200: schemas.classList },
      },
    },
    async (request) => {
      const playerId = (await context.identify(request))?.id;
      const group = await groupAt(context, request, request.body);
      requireClass(group);
      const visitor = { ...shownAt(group, request.body), playerId, now: now(), spend: spenderOf(context, request) };
      const device = await recognise(database, group, visitor);
      if (!device && !isInvited(group, visitor) && !(playerId && (await findSeat(database, playerId, group.id)))) {
        throw notAdmitted();
      }
      const state = await loadGroup(database, group.id);
      return {
        id: group.id,
        name: group.name,
        locked: isLocked(state.group, visitor.now),
        device: device?.number ?? null,
        pupils: describePupils(state, device ? await triesBy(database, 'device_id', device.id) : []),
      };
    },
  );

  api.post(
    '/groups/enrolment',
    {
      schema: {
        summary:
          'Succeeds while a pupil is in their class. It tells a device that was signed out whether they were removed',
        body: schemas.enrolment,
        ...NO_CONTENT,
      },
    },
    async ({ body }, reply) => {
      await pupilOf(database, body.group, body.member);
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/sign-in',
    {
      schema: {
        summary: "Seat the caller in a pupil's place, by its picture password or its card",
        security: TOKEN_REQUIRED,
        body: schemas.signIn,
        response: { 200: schemas.signedIn },
      },
    },
    async (request) => {
      const caller = await callerOf(context, request);
      const group = await groupAt(context, request, request.body);
      requireClass(group);
      return signIn({ ...caller, ...shownAt(group, request.body) }, group, request.body);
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
    {
      schema: {
        summary: 'Draw a new password for a pupil, and end all their sign-ins',
        ...BY_MEMBER,
        response: { 200: schemas.newPassword },
      },
    },
    async (request) => {
      const { id, member } = request.params;
      return changeGroup(await callerOf(context, request), id, async (transaction, place) => {
        requireHost(place);
        return { password: await resetPassword(transaction, await pupilOf(transaction, id, member)) };
      });
    },
  );

  api.get(
    '/groups/:id/devices',
    { schema: { summary: "A class's devices, for the teacher", ...BY_ID, response: { 200: schemas.deviceList } } },
    async (request) => {
      const place = await visitPlace(await callerOf(context, request), request.params.id);
      requireTeacher(place);
      return { devices: await listDevices(database, place.group.id, now()) };
    },
  );

  api.delete(
    '/groups/:id/devices/:device',
    {
      schema: {
        summary: 'Drop a device, which ends its sign-ins and the inviting',
        security: TOKEN_REQUIRED,
        params: z.object({ id: z.string(), device: z.string() }),
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { id, device } = request.params;
      await changeGroup(await callerOf(context, request), id, async (transaction, place) => {
        requireTeacher(place);
        await dropDevice(transaction, place.group, device, now());
      });
      return reply.code(204).send(null);
    },
  );
}
