import * as schemas from '../../api/friends/group-schemas.ts';
import { MAX_GROUP_NAME_LENGTH } from '../../api/friends/index.ts';
import { ApiError, type Player } from '../../api/index.ts';
import { namesQuery } from '../../api/schemas.ts';
import { type Api, BY_ID, type Context, NO_CONTENT, TOKEN_OPTIONAL, TOKEN_REQUIRED } from '../http/context.ts';
import { generateName, isGeneratedName } from '../players/generated-names.ts';
import { acceptName } from '../players/names.ts';
import { findSeat } from './access.ts';
import { isLocked } from './inviting.ts';
import { createGroup, type Enrol, joinGroup } from './joining.ts';
import { recoverGroup } from './operator.ts';
import { changeEverywhere } from './renaming.ts';
import { callerOf, groupAt, groupOfCode, nameRuleOf } from './requests.ts';
import { listGroups } from './seats.ts';
import { groupSeenBy, visitGroup } from './state.ts';

export function groupRoutes(api: Api, context: Context, enrol: Enrol): void {
  const { database, authenticate, identify, generatedNames } = context;
  const security = TOKEN_REQUIRED;

  function memberName(typed: string | undefined, { name }: Player, language?: string): string {
    if (typed !== undefined) return acceptName(typed, generatedNames);
    return name !== null && (!generatedNames || isGeneratedName(name)) ? name : generateName(language);
  }

  function ifAcceptable(typed: string | undefined): string | undefined {
    try {
      return typed === undefined ? undefined : acceptName(typed, generatedNames);
    } catch (error) {
      if (error instanceof ApiError) return undefined;
      throw error;
    }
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
        name: name === undefined ? generateName(lang) : nameRuleOf(kind)(name, generatedNames, MAX_GROUP_NAME_LENGTH),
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
      const group = await groupOfCode(context, request, request.body.code);
      const { id, name, kind } = group;
      const seat = player && (await findSeat(database, player.id, id));
      return { name, kind, locked: isLocked(group, context.now()), joined: seat ? id : null };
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
      const group = await groupAt(context, request, request.body);
      const nameOf = (): string => memberName(request.body.name, caller.player, request.query.lang);
      return joinGroup(caller, group, { ...request.body, nameOf, enrol });
    },
  );

  api.put(
    '/groups/self',
    {
      schema: {
        summary: "Change the caller's name and face in all of their groups",
        description:
          "A name that breaks the rules is left out. A teacher's name stays, and so does one that a host chose.",
        security,
        body: schemas.memberChange,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      const { name, face } = request.body;
      await changeEverywhere(await callerOf(context, request), { name: ifAcceptable(name), face });
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/groups/recover',
    {
      schema: {
        summary: "Become a group's host, by the link that the operator gave",
        security,
        body: schemas.recovery,
        response: { 200: schemas.recovered },
      },
    },
    async (request) => recoverGroup(await callerOf(context, request), request.body.key),
  );

  api.get(
    '/groups/:id',
    { schema: { summary: 'A group, with its latest race', ...BY_ID, response: { 200: schemas.group } } },
    async (request) => {
      const state = await visitGroup(await callerOf(context, request), request.params.id);
      return groupSeenBy(state.seat.member_id, state, context.now());
    },
  );
}
