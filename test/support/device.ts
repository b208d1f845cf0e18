import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { openOutbox } from '../../src/api/outbox.ts';
import { accountOf } from '../../src/api/ranked/account.ts';
import { createRankedClient } from '../../src/api/ranked/ranked.ts';
import { formatBoard, parseMoves } from '../../src/puzzle/index.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { testApp } from './app.ts';
import { scratchFolder } from './cli.ts';
import { solvingLog } from './ranked.ts';

const TICK_MS = 50;

export function kept(value) {
  const cell = { value, update: (change) => void (cell.value = change(cell.value)) };
  return cell;
}

/** The real server, and devices that reach it through a network and on a clock that the test commands. */
export async function rankedWorld(options = {}) {
  const database = await openDatabase(join(scratchFolder(), 'shuffle.db'));
  onTestFinished(() => database.db.destroy());
  const server = await testApp(database, options);
  const { app, clock } = server;
  const sleepers = new Set<{ until: number; resolve: (value?) => void }>();
  const serving = new Set();
  const sleep = (ms) => new Promise((resolve) => sleepers.add({ until: clock.now + ms, resolve }));

  async function settle() {
    do {
      await Promise.all(serving);
      await nextTurn();
    } while (serving.size > 0);
  }

  /** Lets time pass. The server's own work takes none. */
  async function pass(ms) {
    await settle();
    for (const end = clock.now + ms; clock.now < end; await settle()) {
      clock.now += TICK_MS;
      for (const sleeper of sleepers) if (sleeper.until <= clock.now && sleepers.delete(sleeper)) sleeper.resolve();
    }
  }

  function serve({ url, method, headers, body }) {
    const answer = app.inject({ url, method, headers, payload: body }).then(({ statusCode, headers, body }) => {
      serving.delete(answer);
      return { status: statusCode, headers, body };
    });
    serving.add(answer);
    return answer;
  }

  /** `storage` is another device's, for a second tab or a reload. Replace `network` to make trouble. */
  function device(storage = { player: kept(null), outbox: kept([]), dailyStart: kept(null) }) {
    const self = { storage, network: serve, requests: [], deliveries: [], clockErrorMs: 0 };
    const host = {
      server: '',
      async fetch(url, init) {
        self.requests.push(`${init.method} ${url.replace('/api/v1', '')}`);
        const { status, headers, body } = await self.network({ url, ...init });
        return { status, headers: new Headers(headers), text: async () => body };
      },
      sleep,
      random: Math.random,
    };
    const outbox = openOutbox({ ...host, items: storage.outbox, now: () => clock.now });
    const ranked = createRankedClient({
      ...host,
      ...storage,
      outbox,
      now: () => clock.now + self.clockErrorMs,
      onDelivery: (delivery) => self.deliveries.push(delivery),
    });
    const start = (request = {}) => ranked.start({ size: request.daily ? '4x4' : '3x3', ...request }, 1200);
    function win({ board, ticket }, ms = 5000, length = 0) {
      clock.now += ms;
      const { moves, times } = solvingLog(formatBoard(board), { ms, length });
      return ranked.submit(ticket, { start: board, moves: parseMoves(moves), times });
    }
    return Object.assign(self, { outbox, ranked, account: accountOf(ranked), start, win });
  }

  return { ...server, device, pass, serve, sleep };
}

export const offline = () => Promise.reject(new TypeError('fetch failed'));
export const silent = () => new Promise(() => {});
