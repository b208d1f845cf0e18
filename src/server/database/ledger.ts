import { CompiledQuery, sql } from 'kysely';
import { type Database, inTransaction } from './database.ts';

/**
 * Runs a change to players or scores. Across all servers these run one at a time, so each sees the last one whole.
 * Each raises the revision, which tells every server that its cached leaderboards are stale.
 * The work owns `reserved` new sequence numbers, from `firstSeq` on.
 */
export function changeScores<T>(
  database: Database,
  work: (transaction: Database, firstSeq: number) => Promise<T>,
  reserved = 0,
): Promise<T> {
  return inTransaction(database, async (transaction) => {
    const { rows } = await sql<{ last_seq: number }>`
      update ledger set revision = revision + 1, last_seq = last_seq + ${reserved} returning last_seq
    `.execute(transaction.db);
    return work(transaction, rows[0]!.last_seq - reserved + 1);
  });
}

// Every leaderboard request runs this, and building a query costs more than answering this one.
const REVISION = CompiledQuery.raw('select revision from ledger');

export async function readRevision({ db }: Database): Promise<number> {
  return (await db.executeQuery<{ revision: number }>(REVISION)).rows[0]!.revision;
}
