import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { sqlite } from '../../../test/support/databases.ts';
import { erasePlayer } from '../accounts/erase.ts';
import { idFrom } from '../random.ts';
import { inserter } from './rows.ts';

const ask = async ({ db }, query) => Object.values((await sql.raw(query).execute(db)).rows[0])[0];
const onDisk = ({ file }) =>
  readdirSync(dirname(file))
    .map((name) => readFileSync(joinPath(dirname(file), name), 'latin1'))
    .join();

test('SQLite is past the WAL-reset bug, and flushes every commit in full', async () => {
  const database = await sqlite.open();
  const version = await ask(database, 'select sqlite_version()');
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  expect([await ask(database, 'pragma fullfsync'), await ask(database, 'pragma synchronous')]).toEqual([1, 2]);
});

test('an erased name is in no file, and nor are the names before it', async () => {
  const database = await sqlite.open();
  const player = await (await testApp(database)).join('Quillon');
  await player.play();
  await player.rename('Zephyrine');
  expect(onDisk(database)).toMatch(/Quillon.*Zephyrine/s);
  await player.erase();
  expect(onDisk(database)).not.toMatch(/Quillon|Zephyrine/);
});

test('nor is a copy that its row left behind in moving between pages', async () => {
  const database = await sqlite.open();
  const players = Array.from({ length: 2000 }, (_, at) => ({ id: idFrom(`${at}`), name: `<${at}>`, created_at: 0 }));
  await inserter({ table: 'players', columns: { id: 'text', name: 'text', created_at: 'bigint' } })(database, players);
  await sql`pragma wal_checkpoint(truncate)`.execute(database.db);
  const stored = onDisk(database);
  const twice = players.find(({ name }) => stored.indexOf(name) !== stored.lastIndexOf(name));
  await erasePlayer(database, twice.id);
  expect(onDisk(database).includes(twice.name)).toBe(false);
});

test('a burst of erasures shares two rewrites of the names', async () => {
  const opened = await sqlite.open();
  let rewrites = 0;
  const counter = {
    transformQuery({ node }) {
      if (node.sqlFragments?.[0] === 'reindex ' && JSON.stringify(node).includes('players')) rewrites++;
      return node;
    },
    transformResult: ({ result }) => result,
  };
  const database = { ...opened, db: opened.db.withPlugin(counter) };
  await Promise.all(Array.from({ length: 20 }, (_, at) => erasePlayer(database, idFrom(`${at}`))));
  await vi.waitUntil(() => database.condition.rewriting === undefined, { timeout: 60_000 });
  expect(rewrites).toBe(2);
});

test('a long read puts the scrubbing off only until it ends', async () => {
  const database = await sqlite.open();
  const { join, anyone } = await testApp(database);
  const player = await join('Zephyrine');
  const reader = new DatabaseSync(database.file, { readOnly: true });
  onTestFinished(() => reader.close());
  reader.exec('begin; select * from players');
  await player.erase();
  expect(await codeOf(anyone.createPlayer('Bo'))).toBe('accepted');
  reader.exec('commit');
  await vi.waitUntil(() => !onDisk(database).includes('Zephyrine'), { timeout: 60_000 });
});

test('while another process writes, reads are answered, and a write waits its turn', async () => {
  const database = await sqlite.open();
  const { anyone } = await testApp(database);
  await anyone.leaderboard({});
  const other = new DatabaseSync(database.file);
  onTestFinished(() => other.close());
  other.exec('begin immediate');
  const write = codeOf(anyone.createPlayer('Ada'));
  await sleep(50);
  expect((await anyone.leaderboard({})).total).toBe(0);
  other.exec('commit');
  expect(await write).toBe('accepted');
});

test('with no room to write, the server is unhealthy until there is room again', async () => {
  const database = await sqlite.open();
  const { app, join, anyone } = await testApp(database, { log: () => {} });
  const health = async () => (await app.inject('/healthz')).statusCode;
  const ada = await join('Ada');
  await ada.play();
  await sql`vacuum`.execute(database.db);
  await sql`pragma max_page_count = 1`.execute(database.db);
  expect(await codeOf(ada.play({ ms: 200_000, length: 9000 }))).toBe('unavailable');
  expect([await health(), await health()]).toEqual([503, 503]);
  expect((await anyone.leaderboard({ size: '3x3' })).total).toBe(1);
  await sql`pragma max_page_count = 100000`.execute(database.db);
  expect(await health()).toBe(200);
});
