// Planning a statement costs more than running most of ours, so a connection keeps its plans. It cannot through a
// pooler, which may hand each transaction to another session.
import type pg from 'pg';

const MOST_KEPT = 200;
const HAS_PLAN = /^\s*(select|with|insert|update|delete)\b/;

// A kept plan must suit any values, and a table that has filled since. So it loops over indexes, as SQLite's does.
const PLAN_ONCE = `
  select set_config(name, case name when 'plan_cache_mode' then 'force_generic_plan' else 'off' end, false)
  from pg_settings where name ~ '^(plan_cache_mode|jit|enable_(seqscan|bitmapscan|hashjoin|mergejoin|memoize))$'`;

/** For each connection, the names of its plans by their statements, or null if it can keep none. */
const kept = new WeakMap<pg.PoolClient, Map<string, string> | null>();

/** A pooler greets its clients with a process number of its own making. */
async function isDirect(client: pg.PoolClient): Promise<boolean> {
  const { rows } = await client.query('select pg_backend_pid() as id');
  return rows[0].id === (client as { processID?: number }).processID;
}

/** The name under which this connection keeps a statement's plan, if it does. */
export async function planName(client: pg.PoolClient, text: string): Promise<string | undefined> {
  if (!kept.has(client)) {
    const direct = await isDirect(client);
    if (direct) await client.query(PLAN_ONCE);
    kept.set(client, direct ? new Map() : null);
  }
  const names = kept.get(client);
  if (!names || !HAS_PLAN.test(text)) return undefined;
  if (!names.has(text) && names.size < MOST_KEPT) names.set(text, `shuffle_${names.size}`);
  return names.get(text);
}
