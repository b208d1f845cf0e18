// When a record is removed, the results that it kept out take its place. The search for them holds no lock, and goes
// in short steps. Its marks are in the database, so any server can finish what a killed one began.
import { sql } from 'kysely';
import { RANKED_SIZES } from '../../scoring/index.ts';
import { type Database, giveWay, inTransaction } from '../database/database.ts';
import { outwaitLocks } from '../database/locks.ts';
import type { Tables } from '../database/tables.ts';
import { STANDING_COLUMNS, type Standing, scoreSql } from './keys.ts';
import { admit, entryOf, insertEntries, type LogEntry, readLog } from './records.ts';

const STEP = 2000;

const least = (values: readonly number[], bound: number): number => values.reduce((a, b) => Math.min(a, b), bound);

/** Adds to `log` what the removed entry kept out, and gives that. */
async function search({ db }: Database, gap: Tables['records'], log: LogEntry[]): Promise<LogEntry[]> {
  const { size, measure } = gap;
  const rivals = (): LogEntry[] => log.filter((entry) => entry.size === size && entry.measure === measure);
  const { rows } = await sql<{ last: number | null }>`select max(seq) as last from results`.execute(db);
  // Once an entry as good as the removed one is public, that keeps out all the same results.
  const asGood = rivals().filter(({ score }) => score <= gap.score);
  const end = least(
    asGood.map((entry) => entry.public_seq),
    rows[0]!.last ?? 0,
  );

  const found: LogEntry[] = [];
  for (let after = gap.seq; after < end; after += STEP) {
    const standing = rivals().filter((entry) => entry.public_seq <= after);
    const mark = least(
      standing.map(({ score }) => score),
      Number.MAX_SAFE_INTEGER,
    );
    const { rows: results } = await sql<Standing>`
      select ${sql.raw(STANDING_COLUMNS.join())} from results
      where seq > ${after} and seq <= ${Math.min(after + STEP, end)} and size = ${size} and day is null
        and ${scoreSql(measure)} < ${mark} and (select name from players where id = player_id) is not null
      order by seq
    `.execute(db);
    const entries = results.map((result) => entryOf(result, measure));
    found.push(...admit(log, entries));
    await giveWay();
  }
  return found;
}

export async function mendRecords(database: Database): Promise<void> {
  for (;;) {
    const { log, gaps } = await readLog(database, RANKED_SIZES);
    if (gaps.length === 0) return;
    // A game that is being stored may still have seen the removed record, and must be in before the search.
    await outwaitLocks(database, 'players');
    for (const gap of gaps.sort((a, b) => a.seq - b.seq)) {
      const found = await search(database, gap, log);
      // A result that was removed during the search goes in as a new gap, for the next round.
      await inTransaction(database, async (transaction) => {
        const { size, measure, seq } = gap;
        await sql`delete from records where (size, measure, seq) = (${size}, ${measure}, ${seq})`.execute(
          transaction.db,
        );
        await insertEntries(transaction, found);
      });
    }
  }
}
