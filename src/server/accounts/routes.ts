import * as schemas from '../../api/schemas.ts';
import { attemptStarter, checkStart } from '../attempts/start.ts';
import { type Api, type Context, TOKEN_REQUIRED } from '../http/context.ts';
import { createDeviceCode, createPlayer, dropOtherTokens, redeemDeviceCode } from '../players/accounts.ts';
import { tokenOf } from '../players/authentication.ts';
import { generateName } from '../players/generated-names.ts';
import { acceptName } from '../players/names.ts';
import { namePlayer } from '../standings/listing.ts';
import { erasePlayer } from './erase.ts';
import { mergePlayers } from './merge.ts';

export function accountRoutes(api: Api, { database, now, authenticate, limits, generatedNames }: Context): void {
  const security = TOKEN_REQUIRED;
  const startAttempt = attemptStarter(database, now);

  api.post(
    '/players',
    {
      schema: {
        summary: 'Create a player, unlisted until it has a name',
        body: schemas.newPlayer,
        response: { 201: schemas.createdPlayer },
      },
    },
    async (request, reply) => {
      await limits.newPlayers(request);
      const typed = request.body?.name;
      const name = typeof typed === 'string' ? acceptName(typed, generatedNames) : null;
      const start = request.body?.start;
      if (start) checkStart(start);
      const player = await createPlayer(database, name, now());
      reply.code(201);
      return start ? { ...player, attempt: await startAttempt(player.id, start) } : player;
    },
  );

  api.get(
    '/players/me',
    { schema: { summary: 'The caller', security, response: { 200: schemas.player } } },
    authenticate,
  );

  api.patch(
    '/players/me',
    {
      schema: { summary: 'Set or change the name', security, body: schemas.rename, response: { 200: schemas.player } },
    },
    async (request) => {
      const { id } = await authenticate(request);
      const name = acceptName(request.body.name, generatedNames);
      await namePlayer(database, id, name, now());
      return { id, name };
    },
  );

  api.delete(
    '/players/me',
    { schema: { summary: 'Erase the player and all their results', security, response: { 204: schemas.nothing } } },
    async (request, reply) => {
      await erasePlayer(database, (await authenticate(request)).id, now());
      return reply.code(204).send(null);
    },
  );

  api.delete(
    '/players/me/other-tokens',
    { schema: { summary: "Sign the player's other devices out", security, response: { 204: schemas.nothing } } },
    async (request, reply) => {
      await dropOtherTokens(database, (await authenticate(request)).id, tokenOf(request));
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/players/me/merge',
    {
      schema: {
        summary: "Take over another player's results and devices, and erase that player",
        security,
        body: schemas.merge,
        response: { 200: schemas.player },
      },
    },
    async (request) => mergePlayers(database, (await authenticate(request)).id, request.body.token, now()),
  );

  api.get(
    '/names/random',
    {
      schema: {
        summary: 'A friendly name',
        querystring: schemas.namesQuery,
        response: { 200: schemas.nameSuggestion },
      },
    },
    async ({ query }) => ({ name: generateName(query.lang), generatedOnly: generatedNames }),
  );

  api.post(
    '/device-codes',
    { schema: { summary: 'A code that signs one more device in', security, response: { 201: schemas.deviceCode } } },
    async (request, reply) => {
      const { id } = await authenticate(request);
      reply.code(201);
      return createDeviceCode(database, id, now());
    },
  );

  api.post(
    '/device-codes/redeem',
    {
      schema: { summary: 'Trade a code for a token', body: schemas.redeemCode, response: { 200: schemas.credentials } },
    },
    async (request) => {
      await limits.codeGuesses(request);
      return redeemDeviceCode(database, request.body.code, now());
    },
  );
}
