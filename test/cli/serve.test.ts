import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';
import { freePort } from '../support/postgres.ts';
import { begin, finish, health, newToken, serve } from '../support/serve-games.ts';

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
    expect(await command(['serve', '--trust-proxy', proxy])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*ranges.*\n$/),
    });
  }
});
