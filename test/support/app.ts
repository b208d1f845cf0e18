import { onTestFinished } from 'vitest';
import { API_ROOT, createClient } from '../../src/api/index.ts';
import { buildApp } from '../../src/server/app.ts';
import { solvingLog } from './ranked.ts';

/** A Wednesday. */
export const NOON = Date.parse('2030-01-09T12:00:00Z');

/** The server in this process, on a clock that the test moves, reached through the real client. */
export async function testApp(database, options = {}) {
  const clock = { now: NOON };
  const app = await buildApp({ database, rateLimit: false, now: () => clock.now, ...options });
  onTestFinished(() => app.close());

  async function fetch(url, { method, headers, body }) {
    const response = await app.inject({ url, method, headers, payload: body });
    return { status: response.statusCode, text: async () => response.body };
  }
  const clientOf = (token) => createClient({ server: '', fetch, token });
  const anyone = clientOf();

  /** Any request, past the client. It rejects with the error as the server sent it. */
  async function send(token, method, path, payload) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const answer = (await app.inject({ url: API_ROOT + path, method, headers, payload })).json();
    if (answer.error) throw answer.error;
    return answer;
  }

  async function join(name) {
    const credentials = await anyone.createPlayer(name);
    const client = clientOf(credentials.token);
    /** Plays a whole ranked game that takes `ms`. */
    async function play({ ms = 20_000, length = 0, size = '3x3', ...start } = {}) {
      const { id, board } = await client.start({ size, ...start });
      clock.now += ms;
      const log = solvingLog(board, { ms, length });
      return { id, board, log, ...(await client.finish(id, log)) };
    }
    return { ...credentials, ...client, play, send: (...request) => send(credentials.token, ...request) };
  }
  return { app, clock, fetch, anyone, clientOf, join, send };
}

/** Resolves to the code of the error that a request fails with. */
export const codeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );
