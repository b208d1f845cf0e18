import { sql } from 'kysely';
import type { Database } from './database.ts';

/** Rising numbers that put results and first names in one order across all servers. There may be gaps. */
export async function nextSeqs({ engine, db }: Database, count: number): Promise<number[]> {
  if (engine === 'postgres') {
    const query = sql<{ seq: number }>`select nextval('arrivals') as seq from generate_series(1, ${count})`;
    return (await query.execute(db)).rows.map(({ seq }) => seq);
  }
  const query = sql<{ last_seq: number }>`update arrivals set last_seq = last_seq + ${count} returning last_seq`;
  const last = (await query.execute(db)).rows[0]!.last_seq;
  return Array.from({ length: count }, (_, index) => last - count + index + 1);
}
