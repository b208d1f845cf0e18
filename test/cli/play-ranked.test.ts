import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_MOVES_PER_SECOND } from '../../src/scoring/index.ts';
import { CLI, scratchFolder } from '../support/cli.ts';
import { hasPseudoTerminal, pipedGame, readRecords, terminalGame, until } from '../support/play.ts';
import { startServer } from '../support/serve.ts';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(['--no-rate-limit']);
  // The game gives a server only moments to answer, and a cold one on a busy machine can need more.
  await listed();
});
afterAll(() => server.stop());

async function listed() {
  const response = await fetch(`${server.url}/api/v1/leaderboard?size=3x3&input=terminal`);
  return (await response.json()).entries;
}

const names = async () => (await listed()).map(({ name }) => name);
const players = (home) => JSON.parse(readFileSync(join(home, 'players.json'), 'utf8')).servers;

/** Waits until solving the game, with a few moves to spare, is not too fast to rank. */
const think = ({ keys }) => sleep(((keys.length + 10) / MAX_MOVES_PER_SECOND) * 1000);

async function rankedGame(url, home?) {
  const game = await pipedGame(['--server', url], home);
  await think(game);
  return game;
}

const command = (home, ...args) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { env: { ...process.env, SHUFFLE_HOME: home } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

async function listen(handler) {
  const stub = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => stub.close().closeAllConnections());
  await once(stub, 'listening');
  return `http://127.0.0.1:${stub.address().port}`;
}

/** A way to the real server that can be made to drop some requests. */
async function faultyLink() {
  const link = { drops: (_path) => false, dropsAnswer: (_path) => false, url: '' };
  link.url = await listen(async (request, response) => {
    if (link.drops(request.url)) return void request.socket.destroy();
    const body = Buffer.concat(await request.toArray());
    const { authorization = '', 'content-type': type = 'text/plain' } = request.headers;
    const answer = await fetch(server.url + request.url, {
      method: request.method,
      headers: { 'content-type': type, ...(authorization && { authorization }) },
      body: body.length ? body : undefined,
    });
    if (link.dropsAnswer(request.url)) return void request.socket.destroy();
    response.writeHead(answer.status).end(await answer.text());
  });
  return link;
}

test('a first game counts, is public only once named, and the next is by the same player', async () => {
  const game = await rankedGame(server.url);
  const before = await names();
  game.type(`${game.keys}E`);
  await game.shows('stay unlisted');
  expect(await names()).toEqual(before);
  expect((await game.end('Zoë\n')).stdout).toMatch(/Ranked result: .*You are in the scores as Zoë/s);
  expect(await listed()).toContainEqual(expect.objectContaining({ name: 'Zoë', moves: game.keys.length }));
  expect(readRecords(game.home)['3x3'].name).toBe('Zoë');
  if (process.platform !== 'win32') expect(statSync(join(game.home, 'players.json')).mode & 0o077).toBe(0);

  const next = await rankedGame(`${server.url}/`, game.home);
  const { stdout } = await next.end(`${next.keys}E`);
  expect(stdout).toMatch(/ranked for Zoë.*Best time here: .*Fewest moves here: .*Time: 0:.*Ranked result/s);
  expect(stdout).not.toMatch(/world/i);
  expect(stdout).not.toContain('unlisted');
});

test('a player can stay unlisted, and still hold the record at home', async () => {
  const game = await rankedGame(server.url);
  const before = await names();
  await game.end(`${game.keys}E\n-\nSecret Name\n`);
  expect(await names()).toEqual(before);
  expect(readRecords(game.home)['3x3'].name).toBe('Secret Name');
});

test('a refused name is explained, and + takes the suggested one', async () => {
  const game = await rankedGame(server.url);
  const { stdout } = await game.end(`${game.keys}E ${'long '.repeat(9)}\n+\n`);
  const suggested = /did not take that name. A name can have up to 24 .*\n.*\+ to be (.+), or/.exec(stdout)[1];
  expect(await names()).toContain(suggested);
});

test('one H only warns, and a second ends the ranking', async () => {
  const [warned, hinted] = [await rankedGame(server.url), await rankedGame(server.url)];
  expect((await warned.end(`H${warned.keys}E`)).stdout).toMatch(/into practice.*Ranked result/s);
  expect(await hinted.end(`HH${hinted.keys}E`)).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('Ranked'),
  });
});

test('a result that cannot be sent is kept, with its name, until it can be', async () => {
  const link = await faultyLink();
  const game = await rankedGame(link.url);
  link.drops = () => true;
  expect((await game.end(`${game.keys}E Patient Pat`)).stdout).toContain('It is kept');
  expect(readRecords(game.home)['3x3'].name).toBe('Patient Pat');

  // A new attempt would abandon the kept one, so there must be none while the result cannot get through.
  link.drops = (path) => path.endsWith('/finish');
  expect((await (await pipedGame(['--server', link.url], game.home)).end()).stdout).toContain('This game is practice');

  link.drops = () => false;
  await sleep(1000);
  const { stdout } = await (await pipedGame(['--server', link.url], game.home)).end();
  expect(stdout).toMatch(/has now been sent.*includes the wait for the server.*This game is ranked/s);
  expect(await names()).toContain('Patient Pat');
  expect(players(game.home)[link.url]).toMatchObject({ name: 'Patient Pat', unsent: [], unsentName: null });
});

test('the result is sent and written down at the winning move, before E', async () => {
  const link = await faultyLink();
  const game = await rankedGame(link.url);
  const tried = [];
  link.drops = (path) => tried.push(path) > 0;
  game.type(game.keys);
  await until(() => tried.length > 0 && players(game.home)[link.url].unsent.length > 0);
  game.kill('SIGKILL');
  expect(tried).toEqual([expect.stringMatching(/finish$/)]);
  expect(players(game.home)[link.url].unsent[0].times).toHaveLength(game.keys.length);
});

test('a daily start whose answer is lost is repeated after a restart, and ranks once', async () => {
  const [link, home] = [await faultyLink(), scratchFolder()];
  await command(home, 'player', 'rename', 'Daily Dee', '--server', link.url);
  link.dropsAnswer = (path) => path.endsWith('/attempts');
  expect((await (await pipedGame(['--daily'], home)).end()).stdout).toContain('It is not the daily board');

  link.dropsAnswer = () => false;
  const game = await pipedGame(['--daily'], home);
  await think(game);
  expect((await game.end(`U<${game.keys}RE`)).stdout).toMatch(/one ranked try.*Ranked result/s);

  const repeat = await pipedGame(['--daily'], home);
  expect(repeat.keys).toBe(game.keys);
  expect((await repeat.end(`${repeat.keys}E Cheat`)).stdout).toMatch(/board is used.*sets no record/s);
  expect(Object.keys(JSON.parse(readFileSync(join(home, 'players.json'), 'utf8')))).toEqual(['version', 'servers']);
});

test('a player is renamed, merged into another device’s, listed and erased', async () => {
  const [game, other] = [await rankedGame(server.url), scratchFolder()];
  await game.end(`${game.keys}E\n-\nAnn\n`);
  await command(other, 'player', 'rename', 'Other', 'Olga', '--server', server.url);
  const code = (await command(other, 'player', 'code')).stdout.trim();
  expect(await command(game.home, 'player', 'redeem', code)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--old merge'),
  });
  expect((await command(game.home, 'player', 'redeem', code, '--old', 'merge')).stdout).toContain('as Other Olga');

  const { stdout } = await command(other, 'scores', 'list', '--server', server.url, '--size', '3x3', '--json');
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows).toEqual((await listed()).map((entry) => ({ size: '3x3', ...entry })));
  expect(rows).toContainEqual(expect.objectContaining({ name: 'Other Olga', moves: game.keys.length }));

  expect((await command(other, 'player', 'erase')).status).toBe(2);
  expect((await command(other, 'player', 'erase', '--yes')).status).toBe(0);
  expect([(await names()).includes('Other Olga'), players(other)]).toEqual([false, {}]);
});

test.each([[[]], [['--json']]])(
  'scores list %j reads every page, and its names cannot steer the terminal',
  async (flags) => {
    const url = await listen((request, response) => {
      const { offset, limit } = Object.fromEntries(new URL(request.url, server.url).searchParams);
      const entry = { name: 'A\x1b[2J\x9b\u202e', timeMs: 1, moves: 1, attemptId: '\x07', finishedAt: '2030-01-31' };
      response.end(
        JSON.stringify({
          entries: Array.from({ length: limit }, (_, index) => ({ ...entry, rank: +offset + index + 1 })),
        }),
      );
    });
    const { stdout } = await command(
      scratchFolder(),
      'scores',
      'list',
      '--server',
      url,
      '--size',
      '4x4',
      '--limit',
      '150',
      ...flags,
    );
    expect(stdout.match(/4x4\D+(\d+)/g).map((row) => +/\d+$/.exec(row))).toEqual(
      Array.from({ length: 150 }, (_, index) => index + 1),
    );
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  },
);

test.runIf(hasPseudoTerminal)('the clock of a ranked game runs with no key pressed', async () => {
  const game = await terminalGame(['--server', server.url]);
  const clock = () => /Ranked (\d+:\d\d)/.exec(game.screen())?.[1];
  const first = await until(clock);
  expect(await until(() => clock() !== first && clock())).toMatch(/^0:/);
});

test('a version 1 players file opens; a forgotten token is replaced, and another server’s stays', async () => {
  const home = scratchFolder();
  const player = '{"token":"old","name":"Ann","unsentName":null,"unsent":[{"attemptId":"a","moves":"L","times":[9]}]}';
  writeFileSync(join(home, 'players.json'), `{"version":1,"servers":{"${server.url}":${player},"other":${player}}}`);
  const { stdout, stderr } = await (await pipedGame(['--server', server.url], home)).end();
  expect([stdout, stderr]).toEqual([expect.stringMatching(/no longer knows.*This game is ranked,/s), '']);
  expect(players(home).other).toEqual(JSON.parse(player));
  expect(players(home)[server.url]).toMatchObject({ name: null, token: expect.not.stringMatching(/^old$/) });
});

test.each([
  ['never answers', () => {}],
  ['is some other site', (_, response) => response.end('<html>')],
  ['answers nonsense', (_, response) => response.end('{"token":"t","id":"a","board":"2 1 3/4 5 6/7 8 0"}')],
  ['sends control characters', (_, response) => response.writeHead(400).end('{"error":{"message":"\\u001b[2J"}}')],
])('a server that %s leaves a practice game', async (_, handler) => {
  const game = await pipedGame(['--server', await listen(handler)]);
  const { status, stdout, stderr } = await game.end(`${game.keys}E Ann`);
  expect([status, stderr, readRecords(game.home)['3x3'].name]).toEqual([0, '', 'Ann']);
  expect(stdout).toContain('This game is practice');
  expect(stdout).not.toContain('\x1b');
});

test.each([[['--size', '2x2']], [['--board', '1 2 3/4 5 6/0 7 8']]])('%j never asks the server', async (args) => {
  const asked = [];
  const url = await listen((request) => asked.push(request.url));
  expect((await (await pipedGame(['--server', url, ...args])).end()).stdout).toContain('This game is practice');
  expect(asked).toEqual([]);
});
