import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../src/api/index.ts';
import { formatMoves, parseBoard } from '../../src/puzzle/index.ts';
import { compareResults, MEASURES } from '../../src/scoring/index.ts';
import { shortestSolution } from '../../src/solver/index.ts';
import { codeOf } from '../support/app.ts';
import { shuffle } from '../support/cli.ts';
import { onBothDatabases, onPostgres } from '../support/databases.ts';
import { freePort } from '../support/postgres.ts';
import { startServer } from '../support/serve.ts';

const EVENTUALLY = { timeout: 60_000, interval: 50 };

async function serve(database) {
  const server = await startServer(['--no-rate-limit', ...(database ? ['--database', database] : [])]);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, as: (token) => createClient({ server: server.url, fetch, token }) };
}

/** A 3×3 attempt with a log that can be sent at once. */
async function begin(server, token, ms = 900) {
  const { id, board } = await server.as(token).start({ size: '3x3' });
  const moves = shortestSolution(parseBoard(board));
  return { id, token, log: { moves: formatMoves(moves), times: moves.map(() => ms) } };
}

const finish = (server, { id, token, log }) => server.as(token).finish(id, log);
const newToken = async (server) => (await server.as().createPlayer('Ada')).token;
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

/** Plays on until the first failure, noting every result that the server acknowledged. */
async function playUntilFailure(server, acknowledged) {
  const token = await newToken(server);
  try {
    for (;;) {
      const game = await begin(server, token);
      acknowledged.push({ game, answer: await finish(server, game) });
    }
  } catch (error) {
    return error.code;
  }
}

test('with no configuration it serves from a SQLite file, and SIGTERM ends it cleanly', async () => {
  const server = await serve();
  expect(await health(server)).toBe(200);
  expect(existsSync(join(server.home, 'shuffle.db'))).toBe(true);
  const stalled = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
  stalled.write(
    'POST /api/v1/players HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{',
  );
  await finish(server, await begin(server, await newToken(server)));
  expect(await server.stop()).toBe(0);
  expect(server.stderr()).toBe('');
});

test('a busy port, an unreachable database and a bad option each give one line', async () => {
  const { port } = new URL((await serve()).url);
  const failure = (args, env) => shuffle(['serve', ...args], { env });
  expect(failure([], { PORT: port })).toEqual({
    status: 1,
    stdout: '',
    stderr: `shuffle: Port ${port} is already in use. Choose another with --port.\n`,
  });
  expect(
    failure(['--port', '0'], { DATABASE_URL: `postgres://me:secret@127.0.0.1:${await freePort()}/x` }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^shuffle: Cannot use the database postgres:\/\/127\S+ connect ECONNREFUSED \S+\n$/),
  });
  for (const proxy of ['yes', '10.0.0.0/99']) {
    expect(failure(['--trust-proxy', proxy])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*ranges.*\n$/),
    });
  }
});

onBothDatabases('servers', ({ location, open }) => {
  test('lose no acknowledged result to SIGKILL under load', async () => {
    const database = await location();
    const doomed = await serve(database);
    const acknowledged = [];
    const load = many(16, () => playUntilFailure(doomed, acknowledged));
    await vi.waitUntil(() => acknowledged.length >= 200, EVENTUALLY);
    await doomed.stop('SIGKILL');
    expect(new Set(await load)).toEqual(new Set(['unreachable']));

    const revived = await serve(database);
    for (const { game, answer } of acknowledged) {
      expect(await revived.as().replay(game.id)).toMatchObject({ ...game.log, timeMs: answer.timeMs });
    }
    const [leader] = (await revived.as().leaderboard({ size: '3x3' })).entries;
    expect(leader.timeMs).toBeLessThanOrEqual(Math.min(...acknowledged.map(({ answer }) => answer.timeMs)));
  });

  test('start together on an empty database, store one of twenty finishes, and keep the log in order', async () => {
    const database = await location();
    const servers = await many(2, () => serve(database));
    const { db } = await open(database);

    const game = await begin(servers[0], await newToken(servers[1]), 999);
    const answers = await many(20, (index) => finish(servers[index % 2], game));
    expect(answers).toEqual(Array(20).fill(answers[0]));
    expect(await db.selectFrom('results').select('id').execute()).toEqual([{ id: game.id }]);

    const games = await many(40, async (index) => begin(servers[0], await newToken(servers[0]), 980 - index * 10));
    await many(40, (index) => finish(servers[index % 2], games[index]));
    const results = await db
      .selectFrom('results')
      .select(['id', 'time_ms as timeMs', 'moves'])
      .orderBy('seq')
      .execute();
    expect(results).toHaveLength(41);
    for (const by of MEASURES) {
      const records = results.filter((result, index) =>
        results.slice(0, index).every((earlier) => compareResults(by, result, earlier) < 0),
      );
      const { entries } = await servers[1].as().records({ size: '3x3', by });
      expect(entries.map(({ attemptId }) => attemptId).reverse()).toEqual(records.map(({ id }) => id));
    }
  });
});

onPostgres('an outage', ({ location, cluster }) => {
  test('gives 503s, loses nothing acknowledged, and passes without a restart', async () => {
    const server = await serve(await location());
    const waiting = await begin(server, await newToken(server));
    const acknowledged = [];
    const load = many(8, () => playUntilFailure(server, acknowledged));
    await vi.waitUntil(() => acknowledged.length >= 50, EVENTUALLY);

    await cluster().crash();
    expect(new Set(await load)).toEqual(new Set(['unavailable']));
    expect(await health(server)).toBe(503);
    expect(await codeOf(finish(server, waiting))).toBe('unavailable');
    expect(await codeOf(server.as().leaderboard({ size: '3x3' }))).toBe('unavailable');

    await cluster().start();
    await vi.waitUntil(async () => (await health(server)) === 200, EVENTUALLY);
    expect(await codeOf(finish(server, waiting))).toBe('accepted');
    for (const { game, answer } of acknowledged) expect(await finish(server, game)).toEqual(answer);
    expect(server.stderr()).toMatch(/^(The database is unavailable: .*\n)+$/);
  });
});
