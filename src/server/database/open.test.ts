import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { freePort } from '../../../test/support/postgres.ts';
import { inTransaction } from './database.ts';
import { openDatabase } from './open.ts';

const ada = { id: 'a', name: 'Ada', created_at: 1_900_000_000_000 };

onBothDatabases('opening a database', ({ location, open }) => {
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
  new Libsql(file).exec('create table schema_version (version integer); insert into schema_version values (99)');
  const before = readFileSync(file);
  await expect(openDatabase(file)).rejects.toThrow(/newer release/);
  expect(readFileSync(file)).toEqual(before);
});

test('a file that is no database is named and left alone', async () => {
  const file = join(scratchFolder(), 'notes.txt');
  const notes = 'Buy milk. '.repeat(100);
  writeFileSync(file, notes);
  await expect(openDatabase(file)).rejects.toThrow(/notes\.txt: file is not a database/);
  expect(readFileSync(file, 'utf8')).toBe(notes);
});

test('an unreachable PostgreSQL is named without its password', async () => {
  const port = await freePort();
  await expect(openDatabase(`postgres://me:secret@127.0.0.1:${port}/scores?password=secret`)).rejects.toThrow(
    `Cannot use the database postgres://127.0.0.1:${port}/scores: connect ECONNREFUSED 127.0.0.1:${port}.`,
  );
});
