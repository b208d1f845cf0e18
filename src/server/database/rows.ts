// Lists travel as one JSON parameter. The SQL is then the same for any number of rows, so SQLite prepares it once.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

export type Columns<Row> = { readonly [Name in keyof Row]: 'text' | 'bigint' };

/** A subquery that yields the given rows. */
export function rowsOf<Row>(
  { engine }: Database,
  columns: Columns<Row>,
  rows: readonly NoInfer<Row>[],
): RawBuilder<Row> {
  const names = Object.keys(columns) as (keyof Row & string)[];
  const json = JSON.stringify(rows.map((row) => names.map((name) => row[name])));
  const fields = sql.raw(names.map((name, index) => `cast(value->>${index} as ${columns[name]}) as ${name}`).join());
  return engine === 'sqlite'
    ? sql`select ${fields} from json_each(${json})`
    : sql`select ${fields} from jsonb_array_elements(cast(${json} as jsonb))`;
}

/** The right side of an `in`. */
export function listOf({ engine }: Database, values: readonly string[]): RawBuilder<string> {
  return engine === 'sqlite'
    ? sql`(select value from json_each(${JSON.stringify(values)}))`
    : sql`(select unnest(cast(${values} as text[])))`;
}

interface Insertion<Table extends keyof Tables> {
  readonly table: Table;
  readonly columns: Columns<Tables[Table]>;
  /** The SQL that follows `on conflict`. */
  readonly onConflict?: string;
}

export function inserter<Table extends keyof Tables>({
  table,
  columns,
  onConflict,
}: Insertion<Table>): (database: Database, rows: readonly Tables[Table][]) => Promise<void> {
  const head = sql.raw(`insert into ${table} (${Object.keys(columns).join()})`);
  // SQLite needs the `where` to tell an upsert from a join.
  const tail = sql.raw(onConflict ? `where true on conflict ${onConflict}` : '');
  return async (database, rows) => {
    if (rows.length > 0) await sql`${head} ${rowsOf(database, columns, rows)} ${tail}`.execute(database.db);
  };
}

/** The SQL of a subquery that yields some rows as one JSON text, for `readNested`. Both arguments are trusted SQL. */
export function nestedRows({ engine }: Database, columns: readonly string[], source: string): string {
  const fields = columns.map((name) => `'${name}', ${name}`).join();
  return engine === 'sqlite'
    ? `(select json_group_array(json_object(${fields})) from ${source})`
    : `(select cast(json_agg(json_build_object(${fields})) as text) from ${source})`;
}

export const readNested = <Row>(json: string | null): Row[] => JSON.parse(json ?? '[]');
