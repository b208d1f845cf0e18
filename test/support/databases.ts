import { join } from 'node:path';
import { afterAll, beforeAll, describe, inject, onTestFinished } from 'vitest';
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

export const sqlite = store('sqlite', async () => join(scratchFolder(), 'shuffle.db'));

async function onSharedCluster() {
  const response = await fetch(inject('newPostgres'));
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** Whether to skip tests for want of a program, which is then said. With REQUIRE_POSTGRES=1 they run, and fail. */
export function skipsWithout(isInstalled, title, reason) {
  const skip = !isInstalled && process.env.REQUIRE_POSTGRES !== '1';
  if (skip) process.stderr.write(`Skipped "${title}": ${reason}.\n`);
  return skip;
}

function describePostgres(title, declare) {
  const name = `${title} (PostgreSQL)`;
  describe.skipIf(skipsWithout(hasPostgres, name, NO_POSTGRES))(name, declare);
}

/** Declares tests on the cluster that all test files share. */
export function onSharedPostgres(title, declare) {
  describePostgres(title, () => declare(store('postgres', onSharedCluster)));
}

/** Declares tests on a cluster of their own, which they may crash, freeze or reconfigure. */
export function onPostgres(title, declare) {
  describePostgres(title, () => {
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
  describe(`${title} (SQLite)`, () => declare(sqlite));
  onSharedPostgres(title, declare);
}
