import { sql } from 'kysely';
import type { Finished } from '../../api/index.ts';
import { MEASURES } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { changeScores } from '../database/ledger.ts';
import { inserter, listOf } from '../database/rows.ts';
import type { AttemptRow, ResultRow } from '../database/tables.ts';
import { namesOf } from '../players/accounts.ts';
import { enterBests } from '../standings/bests.ts';
import { leaderboardKey, mainSpan, type Standing, scoreOf } from '../standings/keys.ts';
import { ranksOf } from '../standings/ranks.ts';
import { logRecord, RecordMarks } from '../standings/records.ts';
import type { Checked } from './check.ts';
import { GAME_COLUMNS } from './columns.ts';

export const insertResults = inserter({
  table: 'results',
  columns: {
    ...GAME_COLUMNS,
    seq: 'bigint',
    time_ms: 'bigint',
    moves: 'bigint',
    slides: 'bigint',
    finished_at: 'bigint',
    answer: 'text',
    solution: 'text',
    intervals: 'text',
  },
});

export async function findOpenAttempts(database: Database, ids: string[]): Promise<(AttemptRow | undefined)[]> {
  const query = sql<AttemptRow>`select * from attempts where id in ${listOf(database, ids)}`;
  const open = new Map((await query.execute(database.db)).rows.map((row) => [row.id, row]));
  return ids.map((id) => open.get(id));
}

export function findResult({ db }: Database, id: string): Promise<(ResultRow & { name: string | null }) | undefined> {
  return db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .selectAll('results')
    .select('name')
    .where('results.id', '=', id)
    .executeTakeFirst();
}

/** Deleting an attempt is what claims it, so only one of any number of finishes gets through. */
async function claim(transaction: Database, finishes: readonly Checked[]): Promise<Checked[]> {
  const ids = finishes.map(({ id }) => id);
  const removal = sql<{ id: string }>`delete from attempts where id in ${listOf(transaction, ids)} returning id`;
  const open = new Set((await removal.execute(transaction.db)).rows.map(({ id }) => id));
  return finishes.filter(({ id }) => open.delete(id));
}

async function ranksBySeq(
  transaction: Database,
  results: readonly Standing[],
): Promise<Map<number, Finished['ranks']>> {
  const scores = results.flatMap((result) =>
    MEASURES.map((by) => ({
      player_id: result.player_id,
      leaderboard: leaderboardKey(mainSpan(result), by),
      score: scoreOf(by, result),
      seq: result.seq,
    })),
  );
  const ranks = await ranksOf(transaction, scores);
  return new Map(results.map(({ seq }, index) => [seq, { time: ranks[2 * index]!, moves: ranks[2 * index + 1]! }]));
}

/** Stores results with all that follows from them, in one commit. An attempt that is no longer open gets no answer. */
export function storeResults(database: Database, finishes: readonly Checked[]): Promise<(Finished | undefined)[]> {
  async function store(transaction: Database, firstSeq: number): Promise<(Finished | undefined)[]> {
    const claimed = await claim(transaction, finishes);
    const results = claimed.map((finish, index) => ({ ...finish, seq: firstSeq + index }));
    const names = await namesOf(
      transaction,
      results.map(({ player_id }) => player_id),
    );
    const isListed = ({ player_id }: Standing): boolean => names.get(player_id) !== null;
    const ranked = results.filter((result) => result.ranked);
    await enterBests(transaction, ranked.filter(isListed), finishes[0]!.finished_at);
    const ranks = await ranksBySeq(transaction, ranked);
    const marks = await RecordMarks.current(transaction);

    const answers = new Map<Checked, Finished>();
    const rows: ResultRow[] = [];
    for (const [index, result] of results.entries()) {
      const beaten = marks.beatenBy(result);
      if (isListed(result)) for (const entry of marks.take(result)) await logRecord(transaction, entry);
      const answer = {
        timeMs: result.time_ms,
        moves: result.moves,
        slides: result.slides,
        ranks: ranks.get(result.seq) ?? null,
        records: { time: beaten.includes('time'), moves: beaten.includes('moves') },
      };
      answers.set(claimed[index]!, answer);
      rows.push({ ...result, answer: JSON.stringify(answer) });
    }
    await insertResults(transaction, rows);
    return finishes.map((finish) => answers.get(finish));
  }
  return changeScores(database, store, finishes.length);
}
