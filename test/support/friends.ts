import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { COUNTDOWN_MS, LIVE_PATH } from '../../src/api/friends/index.ts';
import { testApp } from './app.ts';
import { clientsOf, newPlayer } from './friend-clients.ts';
import { solvingLog } from './ranked.ts';

export const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export const newDevice = () => randomUUID();

/** A live connection that keeps all that it hears. */
export async function connect(url, hello) {
  const socket = new WebSocket(url.replace('http', 'ws') + LIVE_PATH);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  await once(socket, 'open');
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  const send = (message) => socket.send(JSON.stringify(message));
  if (hello) send({ type: 'hello', ...hello });
  const last = (type) => heard.findLast((message) => message.type === type);
  /** Resolves to the latest message of a type, once it passes the test. */
  const until = (type, test = () => true) =>
    vi.waitUntil(() => last(type) && test(last(type)) && last(type), { timeout: 60_000, interval: 10 });
  return { socket, heard, closed, send, last, until };
}

/** The server in this process, with ways to set up groups on it. */
export async function friendsApp(database, options) {
  const { app, clock, fetch } = await testApp(database, options);
  const player = (name) => newPlayer({ server: '', fetch }, name);
  let listening: Promise<string>;
  const url = () => (listening ??= app.listen({ host: '127.0.0.1', port: 0 }));

  /** The first name is the host's. Pupils get the password 012. */
  async function groupOf(names, kind = 'friends') {
    const people = await Promise.all(names.map(() => player()));
    const [host, ...others] = people;
    const { id, code } = await host.groups.create({ name: 'The Owls', kind, hostName: names[0] });
    host.member = (await host.groups.get(id)).you;
    for (const [index, other] of others.entries()) {
      other.member = (await other.groups.join({ code, name: names[index + 1], consent: true, password: '012' })).member;
    }
    const live = async ({ token }, hello) => connect(await url(), { token, group: id, ...hello });
    /** Starts a race, and moves the clock to the end of its countdown. */
    async function race(settings) {
      const started = await host.races.start(id, { size: '3x3', ...settings });
      clock.now += COUNTDOWN_MS;
      const { board } = await host.races.get(started.id);
      const finish = (who, log) => who.races.finish(started.id, solvingLog(board, log));
      return { id: started.id, board, finish };
    }
    return { id, code, people, live, race };
  }
  return { app, clock, url, player, groupOf, anyone: clientsOf({ server: '', fetch }) };
}
