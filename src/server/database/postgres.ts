import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { type Condition, type Database, DatabaseUnavailable } from './database.ts';
import { planName } from './postgres-plans.ts';
import { waysToConnect } from './postgres-tls.ts';

/** The longest wait for a connection or an answer, so that a request is refused within five seconds. */
const DEADLINE_MS = 4000;
/** The database ends a transaction whose server has gone quiet for this long, which frees its players. */
const FROZEN_SERVER_MS = 3000;
const GOODBYE_MS = 500;
const CONNECTIONS = 10;

// Connection faults, a deadlock, a full disk, shutdown or timeout, a standby that takes no writes, damage, and a
// kept plan whose table has changed.
const UNAVAILABLE_STATES = /^(08|40|53|55P03|57|58|25006|25P03|XX00[12]|0A000)/;
const DISK_FULL = '53100';

const ignore = (): void => {};

/** A connection that stopped answering may be inside a transaction, so it is closed and never reused. */
function guardedClient(
  client: pg.PoolClient,
  begin: string,
  condition: Condition,
  patient: boolean,
): PostgresPoolClient {
  let lost: DatabaseUnavailable | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (lost) throw lost;
    try {
      const name = patient ? undefined : await planName(client, text);
      return [await client.query({ name, text: text === 'begin' ? begin : text, values })].flat()[0]!;
    } catch (error) {
      const { code = '', message } = error as pg.DatabaseError;
      if (error instanceof pg.DatabaseError && !UNAVAILABLE_STATES.test(code)) throw error;
      if (code === DISK_FULL) condition.full = true;
      if (code.startsWith('XX')) condition.damage = message;
      lost = new DatabaseUnavailable(error as Error);
      throw lost;
    }
  }
  return { query, release: () => client.release(lost) } as unknown as PostgresPoolClient;
}

/** Whether a pool would answer with a connection that it has already. */
const needsNoNew = (pool: pg.Pool): boolean => pool.idleCount > pool.waitingCount || pool.totalCount >= CONNECTIONS;

/** A `patient` pool is for work on whole tables: it plans each statement afresh, and lets it take as long as it needs. */
export function connectPostgres(url: string, { readOnly = false, patient = false } = {}): Database {
  const types = new pg.TypeOverrides();
  // Counts, sums and moments all fit a double exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const sockets = new Set<Socket>();
  function stream(): Socket {
    const socket = new Socket();
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    return socket;
  }
  const poolOf = (config: pg.PoolConfig): pg.Pool =>
    new pg.Pool({
      ...config,
      max: CONNECTIONS,
      types,
      stream,
      application_name: 'shuffle',
      connectionTimeoutMillis: DEADLINE_MS,
      query_timeout: patient ? 0 : DEADLINE_MS,
      keepAlive: true,
    })
      // Unheard, a dropped connection would end the process. The next query reports it.
      .on('error', ignore)
      .on('connect', (client) => client.on('error', ignore));
  const ways = waysToConnect(url);
  const [first, second] = [poolOf(ways.first), ways.second && poolOf(ways.second.config)];

  /** A new connection tries the first way, whichever way the open ones took. */
  function connect(): Promise<pg.PoolClient> {
    if (second && needsNoNew(second)) return second.connect();
    return first.connect().catch((error) => {
      if (second && ways.second?.mayFollow(error)) return second.connect();
      throw error;
    });
  }

  // No setting here outlasts the transaction, so it works through PgBouncer.
  const begin = [
    `begin isolation level read committed ${readOnly ? 'read only' : ''}`,
    `set local idle_in_transaction_session_timeout = ${patient ? 10 * FROZEN_SERVER_MS : FROZEN_SERVER_MS}`,
    `set local statement_timeout = ${patient ? 0 : DEADLINE_MS}`,
    // Compiling a query takes far longer than running any of ours.
    'set local jit = off',
  ].join(';');
  const condition: Condition = {};
  const pool: PostgresPool = {
    connect: () =>
      connect().then(
        (client) => guardedClient(client, begin, condition, patient),
        (error) => Promise.reject(new DatabaseUnavailable(error)),
      ),
    async end() {
      // A frozen database never closes its end, which would keep this process alive.
      setTimeout(() => sockets.forEach((socket) => void socket.destroy()), GOODBYE_MS).unref();
      await Promise.all([first.end(), second?.end()]);
    },
  };
  return { engine: 'postgres', db: new Kysely({ dialect: new PostgresDialect({ pool }) }), condition };
}
