import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { type Database, DatabaseUnavailable } from './database.ts';

// Connection faults, a full disk, shutdown or timeout, and a standby that takes no writes.
const UNAVAILABLE_STATES = /^(08|53|57|58|25006|25P03)/;

const ignore = (): void => {};

/** A connection that stopped answering may be inside a transaction, so it is closed and never reused. */
function guardedClient(client: pg.PoolClient): PostgresPoolClient {
  let lost: DatabaseUnavailable | undefined;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (lost) throw lost;
    try {
      return await client.query(text, parameters);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !UNAVAILABLE_STATES.test(error.code ?? '')) throw error;
      lost = new DatabaseUnavailable(error as Error);
      throw lost;
    }
  }
  return { query, release: () => client.release(lost) } as unknown as PostgresPoolClient;
}

export function connectPostgres(url: string): Database {
  const types = new pg.TypeOverrides();
  // Counts, sums and moments all fit a double exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const connections = new pg.Pool({
    connectionString: url,
    types,
    application_name: 'shuffle',
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    keepAlive: true,
    // A server that hangs must not keep the others locked out.
    idle_in_transaction_session_timeout: 30_000,
  });
  // Unheard, a dropped connection would end the process. The next query reports it.
  connections.on('error', ignore);
  connections.on('connect', (client) => client.on('error', ignore));

  const pool: PostgresPool = {
    connect: () =>
      connections.connect().then(guardedClient, (error: Error) => {
        throw new DatabaseUnavailable(error);
      }),
    end: () => connections.end(),
  };
  return { engine: 'postgres', db: new Kysely({ dialect: new PostgresDialect({ pool }) }) };
}
