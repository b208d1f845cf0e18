// One group of racers, each on a connection of their own, from an address of the group's own.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { groupsOn, LIVE_PATH, PROGRESS_MS, racesOn, type ServerMessage } from '../../dist/api/friends/index.js';
import { createClient, type Fetch } from '../../dist/api/index.js';
import { type Line, openLine } from '../../dist/api/line.js';
import { seededRandom } from '../../dist/puzzle/index.js';
import { solvingLog } from '../../test/support/ranked.ts';
import type { Delays } from './delays.ts';

/** Every racer finishes between these times. */
const [FIRST_FINISH_MS, LAST_FINISH_MS] = [20_000, 30_000];

export interface Tally {
  readonly progress: Delays;
  readonly boards: Delays;
  readonly finishes: Delays;
  /** One for each update and each other member of its group. */
  owed: number;
}

interface Racer {
  readonly line: Line;
  readonly member: string;
  readonly socket: WebSocket;
  /** Resolves to the board. */
  readonly started: Promise<string>;
}

export interface RacingGroup {
  /** Resolves to the number of finishes that the server lists as it acknowledged them. */
  race(): Promise<number>;
  leave(): void;
}

export async function gather(urls: readonly string[], index: number, size: number, tally: Tally): Promise<RacingGroup> {
  const address = { 'x-forwarded-for': `10.0.${index >> 8}.${index % 256}` };
  const send: Fetch = (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...address } });
  const random = seededRandom(`group ${index}`);
  /** For each member, when each update left. */
  const sentAt = new Map<string, number[]>();
  let group: { id: string; code: string } | undefined;

  // This process stands in for every racer's device, so it reads a message that all of them get only once.
  let last: { data: Buffer; message: ServerMessage } | undefined;
  function read(data: Buffer): ServerMessage {
    if (!last?.data.equals(data)) last = { data, message: JSON.parse(String(data)) };
    return last.message;
  }

  async function arrive(server: string): Promise<Racer> {
    const { token } = await createClient({ server, fetch: send }).createPlayer();
    const line = openLine({ server, fetch: send, token });
    group ??= await groupsOn(line).create({});
    const { member } = await groupsOn(line).join({ code: group.code });
    sentAt.set(member, []);
    const socket = new WebSocket(server.replace('http', 'ws') + LIVE_PATH, { headers: address });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token, group: group.id }));
    const seen = new Map<string, number>();
    const started = new Promise<string>((start) => {
      let racing = false;
      socket.on('message', (data: Buffer) => {
        const at = performance.now();
        if (racing && data.includes('"type":"group"')) return;
        const message = read(data);
        if (message.type === 'group' && message.group.race?.board) {
          racing = true;
          start(message.group.race.board);
        }
        if (message.type !== 'progress') return;
        for (const { member: other, moves } of message.progress) {
          if (other === member) continue;
          // An update that a later one overtook has arrived only now.
          const times = sentAt.get(other)!;
          for (let next = seen.get(other) ?? 0; next < moves; next++) tally.progress.add(at - times[next]!);
          seen.set(other, moves);
        }
      });
    });
    return { line, member, socket, started };
  }

  const racers: Racer[] = [];
  while (racers.length < size) racers.push(await arrive(urls[racers.length % urls.length]!));

  async function race(): Promise<number> {
    const host = racesOn(racers[0]!.line);
    const { id, startsInMs } = await host.start(group!.id, { size: '4x4' });
    const startsAt = performance.now() + startsInMs;
    let solved: ReturnType<typeof solvingLog> | undefined;

    async function run({ line, member, socket, started }: Racer): Promise<string> {
      const board = await started;
      tally.boards.add(performance.now() - startsAt);
      const ms = FIRST_FINISH_MS + random() * (LAST_FINISH_MS - FIRST_FINISH_MS);
      const times = sentAt.get(member)!;
      for (await sleep(random() * PROGRESS_MS); performance.now() < startsAt + ms; await sleep(PROGRESS_MS)) {
        const moves = times.push(performance.now());
        socket.send(
          JSON.stringify({ type: 'progress', race: id, done: (moves * PROGRESS_MS) / LAST_FINISH_MS / 2, moves }),
        );
        tally.owed += size - 1;
      }
      solved ??= solvingLog(board, { ms: FIRST_FINISH_MS });
      const asked = performance.now();
      // One in five sends it twice at once, as an impatient client would.
      const tries = Array.from({ length: random() < 0.2 ? 2 : 1 }, () => racesOn(line).finish(id, solved!));
      const answers = new Set((await Promise.all(tries)).map(({ timeMs }) => timeMs));
      tally.finishes.add(performance.now() - asked);
      return `${member} ${[...answers]}`;
    }

    const acknowledged = await Promise.all(racers.map(run));
    const { results } = await host.get(id);
    return results.filter(({ member, timeMs }) => acknowledged.includes(`${member} ${timeMs}`)).length;
  }

  return { race, leave: () => racers.forEach(({ socket }) => void socket.terminate()) };
}
