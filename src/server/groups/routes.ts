import * as schemas from '../../api/friends/group-schemas.ts';
import { MAX_GROUP_NAME_LENGTH } from '../../api/friends/index.ts';
import type { Player } from '../../api/index.ts';
import { namesQuery } from '../../api/schemas.ts';
import { type Api, type Context, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { generateName, isGeneratedName } from '../players/generated-names.ts';
import { acceptName } from '../players/names.ts';
import { findSeat } from './access.ts';
import { createGroup, joinGroup } from './joining.ts';
import { BY_ID, callerOf, groupOfCode } from './requests.ts';
import { listGroups } from './seats.ts';
import { describeGroup, visitGroup } from './state.ts';

export function groupRoutes(api: Api, context: Context): void {
  const { database, authenticate, identify, generatedNames } = context;
  const security = TOKEN_REQUIRED;

  function memberName(typed: string | undefined, { name }: Player, language?: string): string {
    if (typed !== undefined) return acceptName(typed, generatedNames);
    return name !== null && (!generatedNames || isGeneratedName(name)) ? name : generateName(language);
  }

  api.post(
    '/groups',
    {
      schema: {
        summary: 'Make a private group, and become its host',
        security,
        querystring: namesQuery,
        body: schemas.newGroup,
        response: { 201: schemas.createdGroup },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(context, request);
      const { name, kind, hostName, face } = request.body;
      const { lang } = request.query;
      reply.code(201);
      return createGroup(caller, {
        name: name === undefined ? generateName(lang) : acceptName(name, generatedNames, MAX_GROUP_NAME_LENGTH),
        kind,
        host: { name: memberName(hostName, caller.player, lang), face },
      });
    },
  );

  api.get(
    '/groups',
    { schema: { summary: "The caller's groups", security, response: { 200: schemas.groupList } } },
    async (request) => listGroups(database, (await authenticate(request)).id),
  );

  api.post(
    '/groups/peek',
    {
      schema: {
        summary: 'What a code invites to',
        security: TOKEN_OPTIONAL,
        body: schemas.byCode,
        response: { 200: schemas.invitation },
      },
    },
    async (request) => {
      const player = await identify(request);
      const { id, name, kind, locked } = await groupOfCode(context, request, request.body.code);
      const seat = player && (await findSeat(database, player.id, id));
      return { name, kind, locked: locked === 1, joined: seat ? id : null };
    },
  );

  api.post(
    '/groups/join',
    {
      schema: {
        summary: 'Join by a code. For a member, this changes nothing',
        security,
        querystring: namesQuery,
        body: schemas.joinRequest,
        response: { 200: schemas.joined },
      },
    },
    async (request) => {
      const caller = await callerOf(context, request);
      const group = await groupOfCode(context, request, request.body.code);
      return joinGroup(caller, group, request.body, () =>
        memberName(request.body.name, caller.player, request.query.lang),
      );
    },
  );

  api.get(
    '/groups/:id',
    { schema: { summary: 'A group, with its latest race', ...BY_ID, response: { 200: schemas.group } } },
    async (request) => {
      const state = await visitGroup(await callerOf(context, request), request.params.id);
      return { ...describeGroup(state, context.now()), you: state.seat.member_id };
    },
  );
}
