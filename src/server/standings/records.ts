// The record log holds each listed, ordinary result that no other kept out. The rule does not depend on the order of
// commits, so servers need no lock for it: the table may hold too much, and reading applies the rule once more.
import { sql } from 'kysely';
import { MEASURES, type Measure, type RankedSize } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { inserter, listOf } from '../database/rows.ts';
import type { Tables } from '../database/tables.ts';
import { type Standing, scoreOf } from './keys.ts';

export type LogEntry = Tables['records'] & {
  /** When the result became public: on arrival, or later with its player's first name. */
  readonly public_seq: number;
};

export const insertEntries = inserter({
  table: 'records',
  columns: { size: 'text', measure: 'text', seq: 'bigint', score: 'bigint' },
  onConflict: 'do nothing',
});

/** A result is no record if an earlier one was at least as good, and was public by the time that it was. */
export function isKeptOut(entry: LogEntry, log: readonly LogEntry[]): boolean {
  return log.some(
    (other) =>
      other.score <= entry.score &&
      other.seq < entry.seq &&
      other.public_seq <= entry.public_seq &&
      other.measure === entry.measure &&
      other.size === entry.size,
  );
}

/** Adds to the log those of the entries, oldest first, that nothing keeps out, and gives them. */
export function admit(log: LogEntry[], entries: readonly LogEntry[]): LogEntry[] {
  const before = log.length;
  for (const entry of entries) if (!isKeptOut(entry, log)) log.push(entry);
  return log.slice(before);
}

export function entryOf(result: Standing, measure: Measure): LogEntry {
  const { size, seq, listed_seq } = result;
  return { size, measure, seq, score: scoreOf(measure, result), public_seq: listed_seq ?? seq };
}

/** The table's rows, best first. A row whose result is gone marks a gap, until `mendRecords` has filled it. */
export async function readLog(
  database: Database,
  sizes: readonly RankedSize[],
): Promise<{ log: LogEntry[]; gaps: Tables['records'][] }> {
  const { rows } = await sql<LogEntry>`
    select size, measure, seq, score,
      (select coalesce(listed_seq, seq) from results where seq = records.seq) as public_seq
    from records where size in ${listOf(database, sizes)} order by score, seq
  `.execute(database.db);
  return { log: rows.filter((row) => row.public_seq !== null), gaps: rows.filter((row) => row.public_seq === null) };
}

/** Logs the records among listed players' results, which come oldest first. */
export async function logRecords(transaction: Database, results: readonly Standing[]): Promise<void> {
  const ordinary = results.filter(({ day }) => day === null);
  if (ordinary.length === 0) return;
  const { log } = await readLog(transaction, [...new Set(ordinary.map(({ size }) => size))]);
  const entries = ordinary.flatMap((result) => MEASURES.map((by) => entryOf(result, by)));
  await insertEntries(transaction, admit(log, entries));
}
