// Safari erases what scripts stored after a week without a visit, but keeps a cookie that the page's own server set.
// So a browser holds each player's token and key in a cookie too. The server hands them back and never stores them.
import cookie, { type CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { COPY_DAYS } from '../../api/copies/limits.ts';
import * as schemas from '../../api/copies/schemas.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Api, type Context, NO_CONTENT, TOKEN_REQUIRED } from '../http/context.ts';
import { idFrom } from '../random.ts';
import { type Device, erase, findDevice, leave, noteSeen } from './devices.ts';
import { deviceToken } from './routes.ts';

const nameOf = (token: string): string => `copy-${idFrom(token).slice(0, 8)}`;

/** With no path, a cookie goes only to the folder of these routes, under whatever sub-path a proxy serves them. */
const OPTIONS: CookieSerializeOptions = { httpOnly: true, sameSite: 'strict', path: undefined };

function remember(request: FastifyRequest, reply: FastifyReply, token: string, key: string): void {
  const lasting = { maxAge: (COPY_DAYS * DAY_MS) / 1000, secure: request.protocol === 'https' };
  reply.setCookie(nameOf(token), `${token}.${key}`, { ...OPTIONS, ...lasting });
}

/** These work with copies switched off too, so that a player can still be erased. */
export function cookieRoutes(parent: Api, { database, now }: Context): void {
  const isClosed = (error: unknown): undefined => {
    if (!(error instanceof ApiError && ['copy-erased', 'copy-closed'].includes(error.code))) throw error;
  };
  const openDevice = (token: string): Promise<Device | undefined> => findDevice(database, token).catch(isClosed);

  void parent.register(async (api: Api) => {
    await api.register(cookie);

    api.put(
      '/copy/browser/cookie',
      {
        schema: {
          summary: "Put the device's token and key in an HttpOnly cookie",
          security: TOKEN_REQUIRED,
          body: schemas.cookieKey,
          ...NO_CONTENT,
        },
      },
      async (request, reply) => {
        remember(request, reply, deviceToken(request), request.body.key);
        return reply.code(204).send(null);
      },
    );

    api.get(
      '/copy/browser/cookies',
      { schema: { summary: "What the browser's cookies hold. It renews them", response: { 200: schemas.remembered } } },
      async (request, reply) => {
        const found = [];
        for (const [name, value = ''] of Object.entries(request.cookies)) {
          const [token = '', key = ''] = value.split('.');
          if (name !== nameOf(token)) continue;
          const device = await openDevice(token);
          if (device) {
            await noteSeen(database, device, now());
            remember(request, reply, token, key);
            found.push({ token, key, seenAt: device.seenAt });
          } else reply.clearCookie(name, OPTIONS);
        }
        return { devices: found.sort((a, b) => b.seenAt - a.seenAt).map(({ token, key }) => ({ token, key })) };
      },
    );

    api.post(
      '/copy/browser/leave',
      {
        schema: {
          summary: 'Take the device off its copy, or erase the copy, and clear its cookie',
          security: TOKEN_REQUIRED,
          body: schemas.leaving,
          ...NO_CONTENT,
        },
      },
      async (request, reply) => {
        const device = await openDevice(deviceToken(request));
        if (device) await (request.body.erase ? erase(database, device, now()) : leave(database, device));
        reply.clearCookie(nameOf(deviceToken(request)), OPTIONS);
        return reply.code(204).send(null);
      },
    );
  });
}
