import type { FastifyRequest } from 'fastify';
import { MAX_PART_BYTES } from '../../api/copies/limits.ts';
import * as schemas from '../../api/copies/schemas.ts';
import { ApiError } from '../../api/index.ts';
import { type Api, type Context, NO_CONTENT, TOKEN_REQUIRED } from '../http/context.ts';
import {
  copyOfInvite,
  type Device,
  dropDevice,
  findDevice,
  listDevices,
  noteSeen,
  register,
  unknownCopy,
} from './devices.ts';
import { listParts, readPart, writePart } from './parts.ts';
import type { Space } from './space.ts';

export function deviceToken({ headers }: FastifyRequest): string {
  const token = schemas.secret.safeParse(/^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]).data;
  if (!token) throw new ApiError('unauthorized', "Send the device's token: 22 to 64 random letters of base64url.");
  return token;
}

export function copyRoutes(api: Api, { database, now, limits, copySpace }: Context): void {
  const security = TOKEN_REQUIRED;
  const spaceFor = (request: FastifyRequest): Space => ({
    total: copySpace,
    takeShare: (bytes, free) => limits.copyBytes(request, bytes, free),
  });

  async function onRequest(): Promise<void> {
    if (copySpace === 0) throw new ApiError('copies-off', 'This server keeps no copies.');
  }

  async function deviceOf(request: FastifyRequest): Promise<Device> {
    const device = await findDevice(database, deviceToken(request));
    if (!device) throw unknownCopy();
    return device;
  }

  /** An invite may read, so that its holder sees whose copy it is before adding a device. */
  async function readerOf(request: FastifyRequest): Promise<{ copyId: string; device?: Device }> {
    const device = await findDevice(database, deviceToken(request));
    const copyId = device?.copyId ?? (await copyOfInvite(database, deviceToken(request)));
    if (!copyId) throw unknownCopy();
    return { copyId, device };
  }

  api.put(
    '/copy',
    {
      onRequest,
      schema: {
        summary: 'Add the device to the copy that has this invite, or else start one',
        security,
        body: schemas.registration,
        ...NO_CONTENT,
      },
    },
    async (request, reply) => {
      await register(database, deviceToken(request), request.body, { space: spaceFor(request), now: now() });
      return reply.code(204).send(null);
    },
  );

  api.get(
    '/copy',
    {
      onRequest,
      schema: { summary: "The parts and devices of the device's copy", security, response: { 200: schemas.index } },
    },
    async (request) => {
      const { copyId, device } = await readerOf(request);
      if (device) await noteSeen(database, device, now());
      return {
        ...(await listParts(database, copyId)),
        devices: device ? await listDevices(database, device, now()) : [],
      };
    },
  );

  api.get(
    '/copy/parts/:id',
    {
      onRequest,
      schema: { summary: 'An encrypted part', security, params: schemas.partId, response: { 200: schemas.part } },
    },
    async (request) => readPart(database, (await readerOf(request)).copyId, request.params.id),
  );

  api.put(
    '/copy/parts/:id',
    {
      onRequest,
      // Base64 adds a third, and some writers of JSON escape its slashes.
      bodyLimit: 1.5 * MAX_PART_BYTES,
      schema: {
        summary: 'Replace a part, unless another device has',
        security,
        params: schemas.partId,
        body: schemas.partChange,
        response: { 200: schemas.written },
      },
    },
    async (request) => {
      const { copyId } = await deviceOf(request);
      return {
        tag: await writePart(database, { copyId, id: request.params.id, change: request.body }, spaceFor(request)),
      };
    },
  );

  api.delete(
    '/copy/parts/:id',
    { onRequest, schema: { summary: 'Delete a part', security, params: schemas.partId, ...NO_CONTENT } },
    async (request, reply) => {
      await writePart(database, { copyId: (await deviceOf(request)).copyId, id: request.params.id }, spaceFor(request));
      return reply.code(204).send(null);
    },
  );

  api.post(
    '/copy/drop',
    {
      onRequest,
      schema: { summary: 'Drop a device, and replace the invite', security, body: schemas.dropping, ...NO_CONTENT },
    },
    async (request, reply) => {
      await dropDevice(database, await deviceOf(request), request.body);
      return reply.code(204).send(null);
    },
  );
}
