// The built server, against what can befall its database.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { randomBelow, seededRandom } from '../../src/puzzle/index.ts';
import { MEASURES } from '../../src/scoring/index.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { codeOf, testApp } from '../support/app.ts';
import { CLI, scratchFolder, shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';
import { onBothDatabases, onPostgres, skipsWithout, sqlite } from '../support/databases.ts';
import { pgbouncer, throughPgBouncer } from '../support/pgbouncer.ts';
import { recount } from '../support/recount.ts';
import { begin, finish, health, newToken, serve } from '../support/serve-games.ts';

const EVENTUALLY = { timeout: 90_000, interval: 50 };
const OUTAGE_MS = 3000;

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const exported = async (database) =>
  JSON.parse((await command(['scores', 'export', '--database', database])).stdout).results;

/** Plays on until the first failure, noting every result that the server acknowledged. */
async function playUntilFailure(server, acknowledged) {
  try {
    for (const token = await newToken(server); ; ) {
      const game = await begin(server, token);
      acknowledged.push({ game, answer: await finish(server, game) });
    }
  } catch (error) {
    return error.code;
  }
}

/** Holds however slow the machine is: the time is shorter, by the outage, than all that has passed. */
async function expectOutageLeftOut(server, game, startedAt) {
  const { timeMs } = await finish(server, game);
  expect(timeMs).toBeLessThanOrEqual(Math.max(game.log.times.at(-1), Date.now() - startedAt - OUTAGE_MS));
}

test.each(['SIGTERM', 'SIGKILL'])('a ranked time leaves out the time from %s to the next start', async (signal) => {
  const database = await sqlite.location();
  const server = await serve(database);
  const token = await newToken(server);
  const startedAt = Date.now();
  const game = await begin(server, token);
  await server.stop(signal);
  await sleep(OUTAGE_MS);
  await expectOutageLeftOut(await serve(database), game, startedAt);
});

onBothDatabases('two servers', ({ location }) => {
  test('race with kills, renames and erasures, lose nothing, and agree with a recount of the export', async () => {
    const database = await location();
    const servers = await many(2, () => serve(database));
    const game = await begin(servers[0], await newToken(servers[1]), 999);
    const answers = await many(20, (index) => finish(servers[index % 2], game));
    expect(answers).toEqual(Array(20).fill(answers[0]));

    const players = [];
    let [games, racing] = [0, true];
    async function race(index) {
      const random = seededRandom(`racer ${index}`);
      const anyServer = () => servers[randomBelow(random, 2)];
      let player = null;
      async function step(dice) {
        if (!player) {
          player = {
            ...(await anyServer()
              .as()
              .createPlayer(dice % 2 ? 'Ada' : undefined)),
            results: [],
          };
          players.push(player);
        } else if (dice < 2) {
          const leaving = Object.assign(player, { leaving: true });
          player = null;
          await anyServer().as(leaving.token).erase();
        } else if (dice < 3) {
          player = null;
        } else if (dice < 6) {
          await anyServer().as(player.token).rename(`Bo ${dice}`);
        } else {
          // Times keep falling, so that records keep coming.
          const next = await begin(anyServer(), player.token, Math.max(320, 900 - games) + randomBelow(random, 20));
          await finish(anyServer(), next);
          player.results.push(next.id);
          games++;
        }
      }
      while (racing) {
        const code = await codeOf(step(randomBelow(random, 20)));
        expect(['accepted', 'unreachable', 'unavailable']).toContain(code);
        if (code !== 'accepted') await new Promise((resolve) => setTimeout(resolve, 200));
      }
    }
    const load = many(12, race);
    for (const victim of [0, 1]) {
      const goal = games + 80;
      await Promise.race([load, vi.waitUntil(() => games >= goal, EVENTUALLY)]);
      await servers[victim].stop('SIGKILL');
      racing = victim === 0;
      if (racing) servers[victim] = await serve(database);
    }
    await load;

    const results = await exported(database);
    const staying = players.filter(({ leaving }) => !leaving);
    expect(results.filter(({ id }) => id === game.id)).toHaveLength(1);
    expect(results.map(({ id }) => id)).toEqual(expect.arrayContaining(staying.flatMap((each) => each.results)));
    for (const by of MEASURES) {
      const { leaders, records } = recount(results, by);
      const expected = (some) => some.slice(0, 100).map(({ id, name }) => ({ attemptId: id, name }));
      const query = { size: '3x3', by, limit: 100 };
      expect(await servers[0].as().records(query)).toMatchObject({ entries: expected(records) });
      const table = { entries: expected(leaders), total: leaders.length };
      expect(await servers[0].as().leaderboard(query)).toMatchObject(table);
      for (const { id, token } of staying) {
        const { you } = await servers[0].as(token).leaderboard({ ...query, limit: 1 });
        expect(you?.rank ?? 0).toBe(1 + leaders.findIndex(({ playerId }) => playerId === id));
      }
    }
  });
});

onPostgres('a server', ({ location, cluster }) => {
  test('gives 503s while the database is down or frozen, loses nothing, recovers, and still stops', async () => {
    const server = await serve(await location());
    for (const [fail, recover] of [
      ['crash', 'start'],
      ['freeze', 'thaw'],
    ]) {
      const startedAt = Date.now();
      const waiting = await begin(server, await newToken(server));
      const acknowledged = [];
      const load = many(8, () => playUntilFailure(server, acknowledged));
      await vi.waitUntil(() => acknowledged.length >= 20, EVENTUALLY);

      await cluster()[fail]();
      const failedAt = Date.now();
      try {
        const during = [health(server), codeOf(finish(server, waiting)), codeOf(server.as().leaderboard({}))];
        expect(await Promise.all(during)).toEqual([503, 'unavailable', 'unavailable']);
        expect(new Set(await load)).toEqual(new Set(['unavailable']));
        await sleep(Math.max(0, failedAt + OUTAGE_MS - Date.now()));
      } finally {
        await cluster()[recover]();
      }
      await vi.waitUntil(async () => (await health(server)) === 200, EVENTUALLY);
      await expectOutageLeftOut(server, waiting, startedAt);
      for (const { game, answer } of acknowledged) expect(await finish(server, game)).toEqual(answer);
    }
    expect(server.stderr()).toMatch(/^(The database is unavailable: .*\n)+$/);

    await cluster().freeze();
    expect(await server.stop().finally(cluster().thaw)).toBe(0);
  });

  const noBouncer = skipsWithout(pgbouncer, 'works through PgBouncer', 'PgBouncer is not installed');
  test.skipIf(noBouncer)('works through PgBouncer in transaction mode', async () => {
    const database = await openDatabase(await throughPgBouncer(cluster(), await location()));
    onTestFinished(() => database.db.destroy());
    const { join, anyone } = await testApp(database);
    const players = await many(6, (index) => join(`Player ${index}`));
    await players[0].play({ ms: 3000 });
    await Promise.all(players.map((player) => player.play()));
    await players[0].erase();
    expect((await anyone.leaderboard({ size: '3x3' })).total).toBe(5);
    expect((await anyone.records({ size: '3x3' })).entries).not.toEqual([]);
    const kept = sql`select count(*) as plans, current_setting('plan_cache_mode') as mode from pg_prepared_statements`;
    expect((await kept.execute(database.db)).rows).toEqual([{ plans: 0, mode: 'auto' }]);
  });
});

test('a new file that another process has locked is waited for', async () => {
  const file = await sqlite.location();
  const writer = new DatabaseSync(file);
  writer.exec('begin immediate');
  setTimeout(() => writer.close(), 200);
  await expect(openDatabase(file).then(({ db }) => db.destroy())).resolves.toBeUndefined();
});

/** A closed SQLite file that holds one result. */
async function fileWithResult() {
  const file = await sqlite.location();
  const database = await openDatabase(file);
  await (await (await testApp(database)).join('Ada')).play();
  const { rows } = await sql`select rootpage from sqlite_master where name = 'results_by_player'`.execute(database.db);
  await database.db.destroy();
  // A copy has no log beside it.
  const copy = await sqlite.location();
  writeFileSync(copy, readFileSync(file));
  return { file: copy, indexPage: rows[0].rootpage };
}

test('a backup of a running server holds every result acknowledged before it, and overwrites nothing', async () => {
  const [file, copy] = [await sqlite.location(), join(scratchFolder(), 'copy.db')];
  const { id } = await (await (await testApp(await sqlite.open(file))).join('Ada')).play();
  const backup = (target, database = file) => shuffle(['backup', target, '--database', database]);
  expect(backup(copy)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 result,') });
  expect(readdirSync(join(copy, '..'))).toEqual(['copy.db']);
  expect((await (await testApp(await sqlite.open(copy))).anyone.replay(id)).name).toBe('Ada');

  expect(backup(file)).toMatchObject({ status: 1, stderr: expect.stringContaining('exists already') });
  expect(backup(`${copy}.2`, 'postgres://127.0.0.1/x')).toMatchObject({ stderr: expect.stringContaining('pg_dump') });
});

test('an interrupted backup leaves nothing, and the next tidies up after one that was killed', async () => {
  const { file } = await fileWithResult();
  // While this lock is held, a backup cannot finish.
  const writer = new DatabaseSync(file);
  writer.exec('pragma journal_mode = delete; begin exclusive');
  const folder = scratchFolder();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL']) {
    const child = spawn(process.execPath, [CLI, 'backup', join(folder, 'first.db'), '--database', file]);
    const exited = once(child, 'exit');
    await vi.waitUntil(() => readdirSync(folder).length > 0, { ...EVENTUALLY, interval: 5 });
    child.kill(signal);
    expect(await exited).toEqual([null, signal]);
    expect(readdirSync(folder)).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
  }
  writer.close();
  expect(shuffle(['backup', join(folder, 'second.db'), '--database', file]).status).toBe(0);
  expect(readdirSync(folder)).toEqual(['second.db']);
});

test('a damaged page is noticed before any request meets it, and is not backed up', async () => {
  const { file, indexPage } = await fileWithResult();
  writeFileSync(file, readFileSync(file).fill(0xff, (indexPage - 1) * 4096, indexPage * 4096));
  const copy = join(scratchFolder(), 'copy.db');
  expect(shuffle(['backup', copy, '--database', file])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/malformed|damaged/),
  });
  expect(readdirSync(join(copy, '..'))).toEqual([]);

  const server = await serve(file);
  await vi.waitUntil(() => server.stderr().includes('restore a backup'), EVENTUALLY);
  expect(await health(server)).toBe(503);
});

test.skipIf(!existsSync('/bin/sh'))('an export needs no room on the disk, and changes no byte', async () => {
  const { file } = await fileWithResult();
  const before = readFileSync(file);
  const words = [process.execPath, CLI, 'scores', 'export', '--database', file];
  const { status, stdout } = spawnSync('/bin/sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...words]);
  expect([status, JSON.parse(stdout).results.length]).toEqual([0, 1]);
  expect(readFileSync(file).equals(before)).toBe(true);
});
