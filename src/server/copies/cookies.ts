// Safari erases what scripts stored after a week without a visit, but keeps a cookie that the page's own server set.
// So a browser holds each player's token and key in a cookie too. The server hands them back and never stores them.
import cookie, { type CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { COPY_DAYS, MAX_COOKIES } from '../../api/copies/limits.ts';
import * as schemas from '../../api/copies/schemas.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Api, type Context, NO_CONTENT, TOKEN_REQUIRED } from '../http/context.ts';
import { idFrom } from '../random.ts';
import { type Device, erase, findDevice, leave } from './devices.ts';
import { deviceToken } from './routes.ts';

interface Held {
  readonly token: string;
  readonly key: string;
  readonly device: Device;
}

const nameOf = (token: string): string => `copy-${idFrom(token).slice(0, 8)}`;

/** With no path, a cookie goes only to the folder of these routes, under whatever sub-path a proxy serves them. */
const OPTIONS: CookieSerializeOptions = { httpOnly: true, sameSite: 'strict', path: undefined };

/** These work with copies switched off too, so that a player can still be erased. */
export function cookieRoutes(parent: Api, { database, now }: Context): void {
  const isClosed = (error: unknown): undefined => {
    if (!(error instanceof ApiError && ['copy-erased', 'copy-closed'].includes(error.code))) throw error;
  };
  const openDevice = (token: string): Promise<Device | undefined> => findDevice(database, token).catch(isClosed);

  /** The `most` that were used last. It clears the other cookies, and those that open nothing. */
  async function keepCookies(request: FastifyRequest, reply: FastifyReply, most: number): Promise<Held[]> {
    const open: Held[] = [];
    for (const [name, value = ''] of Object.entries(request.cookies)) {
      const [token = '', key = ''] = value.split('.');
      if (name !== nameOf(token)) continue;
      const device = await openDevice(token);
      if (device) open.push({ token, key, device });
      else reply.clearCookie(name, OPTIONS);
    }
    open.sort((a, b) => b.device.seenAt - a.device.seenAt);
    for (const { token } of open.slice(most)) reply.clearCookie(nameOf(token), OPTIONS);
    return open.slice(0, most);
  }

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
        await keepCookies(request, reply, MAX_COOKIES - 1);
        const token = deviceToken(request);
        const lasting = { maxAge: (COPY_DAYS * DAY_MS) / 1000, secure: request.protocol === 'https' };
        reply.setCookie(nameOf(token), `${token}.${request.body.key}`, { ...OPTIONS, ...lasting });
        return reply.code(204).send(null);
      },
    );

    api.get(
      '/copy/browser/cookies',
      { schema: { summary: "What the browser's cookies hold", response: { 200: schemas.remembered } } },
      async (request, reply) => {
        const held = await keepCookies(request, reply, MAX_COOKIES);
        return { devices: held.map(({ token, key }) => ({ token, key })) };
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
