import { join } from 'node:path';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/database/open.ts';
import { scratchFolder } from './cli.ts';
import { hasPostgres, NO_POSTGRES, startCluster } from './postgres.ts';

function store(engine, location) {
  return {
    engine,
    /** The path or URL of a new, empty database. */
    location,
    /** A migrated database, new unless one is named. It closes when the test ends. */
    async open(existing) {
      const database = await openDatabase(existing ?? (await location()));
      onTestFinished(() => database.db.destroy());
      return database;
    },
  };
}

/** Declares tests on a PostgreSQL cluster of their own. Without PostgreSQL they skip, or fail if REQUIRE_POSTGRES=1. */
export function onPostgres(title, declare) {
  const skip = !hasPostgres && process.env.REQUIRE_POSTGRES !== '1';
  if (skip) process.stderr.write(`Skipped "${title}" on PostgreSQL: ${NO_POSTGRES}.\n`);
  describe.skipIf(skip)(`${title} (PostgreSQL)`, () => {
    let cluster: Awaited<ReturnType<typeof startCluster>>;
    beforeAll(async () => {
      cluster = await startCluster();
    });
    afterAll(() => cluster?.remove());
    declare({ ...store('postgres', () => cluster.createDatabase()), cluster: () => cluster });
  });
}

/** Declares the same tests on SQLite and on PostgreSQL. */
export function onBothDatabases(title, declare) {
  describe(`${title} (SQLite)`, () => declare(store('sqlite', async () => join(scratchFolder(), 'shuffle.db'))));
  onPostgres(title, declare);
}
