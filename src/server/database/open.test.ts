import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { scratchFolder } from '../../../test/support/cli.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { freePort } from '../../../test/support/postgres.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { releasedDatabase, runOnPostgres } from '../../../test/support/released-database.ts';
import { allResults } from '../export.ts';
import { inTransaction } from './database.ts';
import { openDatabase } from './open.ts';

const ada = { id: 'a', name: 'Ada', created_at: 1_900_000_000_000 };

onBothDatabases('opening a database', ({ engine, location, open }) => {
  test('keeps what was stored, with numbers as numbers', async () => {
    const place = await location();
    await (await open(place)).db.insertInto('players').values(ada).execute();
    expect(await (await open(place)).db.selectFrom('players').selectAll().execute()).toEqual([ada]);
  });

  test('rolls a failed transaction back, and runs the same statement afterwards', async () => {
    const database = await open();
    const insert = ({ db }) => db.insertInto('players').values(ada).execute();
    await expect(inTransaction(database, (inside) => insert(inside).then(() => insert(inside)))).rejects.toThrow();
    await insert(database);
    expect(await database.db.selectFrom('players').selectAll().execute()).toEqual([ada]);
  });

  test('upgrades one of version 1 with everything in it', async () => {
    const place = await location();
    const sample = readFileSync(new URL('../../../test/support/database-version-1.sql', import.meta.url), 'utf8');
    if (engine === 'sqlite') new DatabaseSync(place).exec(sample);
    else await runOnPostgres(place, sample.replaceAll('without rowid', ''));
    const { clientOf, join: joinAs } = await testApp(await open(place));
    const player = clientOf('token-of-ada');
    const { you } = await player.leaderboard({ size: '3x3', period: 'today', display: 'numbers' });
    expect(you).toMatchObject({ rank: 1, name: 'Ada', timeMs: 2400, moves: 24 });
    expect((await player.records({ size: '3x3', by: 'moves' })).entries).toMatchObject([{ attemptId: you.attemptId }]);
    expect(await player.replay(you.attemptId)).toMatchObject({
      board: '8 2 0/4 6 1/3 7 5',
      moves: 'R2U2LDLDRURDLULDRULURDLU',
      times: Array.from({ length: 24 }, (_, index) => 100 * (index + 1)),
    });
    expect((await (await joinAs('Bo')).play()).ranks.time).toBe(2);
  });

  test('upgrades one of version 2, which then gives the same answers and goes on', async () => {
    const {
      place,
      tokens,
      answers,
      code,
      open: attempt,
      retry,
    } = await releasedDatabase({ engine, location }, 'database-version-2');
    const database = await open(place);
    const { clientOf, anyone } = await testApp(database);
    const [ada, bo, shy] = [tokens.Ada, tokens.Bo, tokens.shy].map(clientOf);
    for (const [path, answer] of Object.entries(answers)) expect(await ada.get(path), path).toEqual(answer);
    expect(await ada.finish(retry.id, retry.log)).toEqual(retry.answer);
    expect((await anyone.redeemDeviceCode(code)).name).toBe('Ada');

    const { standing } = await bo.finish(attempt.id, solvingLog(attempt.board, { ms: 10_000 }));
    expect(standing.time).toEqual({ best: false, rank: 2 });
    await shy.rename('Cy');
    const { entries } = await anyone.records({ size: '3x3' });
    expect(entries.map(({ timeMs }) => timeMs)).toEqual([4000, 7000, 8000, 9000]);

    for (const player of [ada, bo, shy]) await player.erase();
    const miscounted = sql`select leaderboard from tallies group by leaderboard, band having sum(players) <> 0`;
    expect((await miscounted.execute(database.db)).rows).toEqual([]);
  });

  test('upgrades one of version 4 with its scores, photos, groups and open game', async () => {
    const released = await releasedDatabase({ engine, location }, 'database-version-4');
    const { place, tokens, answers, open: attempt, photos, groups, race } = released;
    const { clientOf, anyone } = await testApp(await open(place));
    const [ada, bo] = [tokens.ada, tokens.bo].map(clientOf);
    for (const [path, answer] of Object.entries(answers)) expect(await bo.get(path), path).toEqual(answer);
    expect(await codeOf(anyone.get(`/photos/${photos.gone}`))).toBe('photo-withdrawn');
    for (const id of Object.values(groups)) {
      expect((await ada.get(`/groups/${id}`)).members.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    }
    expect((await bo.get(`/races/${race}`)).results.map(({ timeMs }) => timeMs)).toEqual([15_500, 16_000]);
    expect((await bo.finish(attempt.id, solvingLog(attempt.board, { ms: 3000 }))).timeMs).toBe(9000);

    await bo.erase();
    expect(await codeOf(anyone.get(`/photos/${photos.kept}`))).toBe('photo-withdrawn');
  });

  test('reads one of version 2 without upgrading it', async () => {
    const database = await openDatabase((await releasedDatabase({ engine, location }, 'database-version-2')).place, {
      readsFrom: 2,
    });
    onTestFinished(() => database.db.destroy());
    const names = [];
    for await (const { name } of allResults(database)) names.push(name);
    expect(names).toEqual(['Ada', null, 'Bo', 'Bo', 'Ada', 'Ada', 'Ada']);
    expect(await database.db.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: 2 }]);
    await expect(inTransaction(database, ({ db }) => db.deleteFrom('results').execute())).rejects.toThrow(/read-?only/);
  });

  test('refuses one from a newer release', async () => {
    const place = await location();
    const { db } = await open(place);
    await db.updateTable('schema_version').set({ version: 99 }).execute();
    await expect(openDatabase(place)).rejects.toThrow(/newer release/);
    expect(await db.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: 99 }]);
  });
});

test('a SQLite file from a newer release keeps every byte', async () => {
  const file = join(scratchFolder(), 'new.db');
  new DatabaseSync(file).exec('create table schema_version (version integer); insert into schema_version values (99)');
  const before = readFileSync(file);
  await expect(openDatabase(file)).rejects.toThrow(/newer release/);
  expect(readFileSync(file)).toEqual(before);
});

test('once closed, a SQLite file is whole without its log', async () => {
  const [file, copy] = ['a.db', 'b.db'].map((name) => join(scratchFolder(), name));
  const { db } = await openDatabase(file);
  await db.insertInto('players').values(ada).execute();
  await db.destroy();
  copyFileSync(file, copy);
  expect(new DatabaseSync(copy).prepare('select * from players').all()).toEqual([ada]);
});

test('a file that is no database is named and left alone', async () => {
  const file = join(scratchFolder(), 'notes.txt');
  const notes = 'Buy milk. '.repeat(100);
  writeFileSync(file, notes);
  await expect(openDatabase(file)).rejects.toThrow(/notes\.txt: file is not a database/);
  expect(readFileSync(file, 'utf8')).toBe(notes);
});

test('a folder is refused with the cause', async () => {
  await expect(openDatabase(scratchFolder())).rejects.toThrow(/on a directory/);
});

test('an unreachable PostgreSQL is named without its password', async () => {
  const port = await freePort();
  await expect(openDatabase(`postgres://me:secret@127.0.0.1:${port}/scores?password=secret`)).rejects.toThrow(
    `Cannot use the database postgres://127.0.0.1:${port}/scores: connect ECONNREFUSED 127.0.0.1:${port}.`,
  );
});
