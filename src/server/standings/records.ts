// The record log holds each listed, ordinary result that beat all such results before it.
import { sql } from 'kysely';
import { MEASURES, type Measure } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import { SCORE_WEIGHT, type Standing, scoreOf } from './keys.ts';

type RecordRow = Tables['records'];

const NO_BOUND = Number.MAX_SAFE_INTEGER;

/** The score to beat in each log. */
export class RecordMarks {
  readonly #scores = new Map<string, number>();

  static async current({ db }: Database): Promise<RecordMarks> {
    const { rows } = await sql<Omit<RecordRow, 'seq'>>`
      select size, measure, min(score) as score from records group by size, measure
    `.execute(db);
    const marks = new RecordMarks();
    for (const { size, measure, score } of rows) marks.#scores.set(size + measure, score);
    return marks;
  }

  beatenBy(result: Standing): Measure[] {
    if (result.day !== null) return [];
    return MEASURES.filter((by) => scoreOf(by, result) < (this.#scores.get(result.size + by) ?? NO_BOUND));
  }

  /** Lowers the marks that the result beats, and gives the entries it earns. */
  take(result: Standing): RecordRow[] {
    const { size, seq } = result;
    const entries = this.beatenBy(result).map((measure) => ({ size, measure, seq, score: scoreOf(measure, result) }));
    for (const { measure, score } of entries) this.#scores.set(size + measure, score);
    return entries;
  }
}

/** The record that stood when this entry was set, and when the next one came. */
async function neighbours(
  { db }: Database,
  { size, measure, seq }: RecordRow,
): Promise<{ mark: number; next: number }> {
  const { rows } = await sql<{ mark: number | null; next: number | null }>`
    select min(case when seq <= ${seq} then score end) as mark, min(case when seq > ${seq} then seq end) as next
    from records where size = ${size} and measure = ${measure}
  `.execute(db);
  return { mark: rows[0]!.mark ?? NO_BOUND, next: rows[0]!.next ?? NO_BOUND };
}

/** Logs an entry if it was a record in its time. An old one displaces later entries that did not beat it. */
export async function logRecord(transaction: Database, entry: RecordRow): Promise<void> {
  if (entry.score >= (await neighbours(transaction, entry)).mark) return;
  const { size, measure, seq, score } = entry;
  await sql`
    delete from records where size = ${size} and measure = ${measure} and seq > ${seq} and score >= ${score}
  `.execute(transaction.db);
  await transaction.db.insertInto('records').values(entry).execute();
}

async function fillGap(transaction: Database, removed: RecordRow): Promise<void> {
  const { size, measure } = removed;
  const [first, second] = measure === 'time' ? ['time_ms', 'moves'] : ['moves', 'time_ms'];
  const score = sql.raw(`cast(${first} as bigint) * ${SCORE_WEIGHT[measure]} + ${second}`);
  let { mark, next } = await neighbours(transaction, removed);
  for (let after = removed.seq; ; ) {
    const { rows } = await sql<{ seq: number; score: number }>`
      select seq, ${score} as score from results
      where seq > ${after} and seq < ${next} and size = ${size} and day is null and ${score} < ${mark}
        and exists (select 1 from players where id = player_id and name is not null)
      order by seq limit 1
    `.execute(transaction.db);
    if (!rows[0]) return;
    const entry = { size, measure, ...rows[0] };
    await transaction.db.insertInto('records').values(entry).execute();
    [after, mark] = [entry.seq, entry.score];
  }
}

/** Drops the entries whose results are gone, and logs the results that those had kept out. */
export async function mendRecords(transaction: Database): Promise<void> {
  const { rows: removed } = await sql<RecordRow>`
    delete from records where not exists (select 1 from results where results.seq = records.seq) returning *
  `.execute(transaction.db);
  for (const entry of removed.sort((a, b) => a.seq - b.seq)) await fillGap(transaction, entry);
}
