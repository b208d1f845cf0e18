import { sql } from 'kysely';
import type { AttemptState, Finished } from '../../api/index.ts';
import { LAG_ALLOWANCE_MS, MAX_TIME_MS } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { inserter, listOf } from '../database/rows.ts';
import { nextSeqs } from '../database/sequence.ts';
import type { AttemptRow, ResultRow } from '../database/tables.ts';
import type { Change } from '../players/locks.ts';
import { placeResults, UNPLACED } from '../standings/placing.ts';
import type { Checked } from './check.ts';
import { GAME_COLUMNS } from './columns.ts';
import { uptimeOf } from './outages.ts';

export const insertResults = inserter({
  table: 'results',
  columns: {
    ...GAME_COLUMNS,
    seq: 'bigint',
    listed_seq: 'bigint',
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
  const query = sql<AttemptRow>`select * from attempts where id in ${listOf(database, ids)} and lives > 0`;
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

export async function stateOf(database: Database, id: string, playerId: string, now: number): Promise<AttemptState> {
  const [open] = await findOpenAttempts(database, [id]);
  if (open?.player_id === playerId) {
    const isExpired = uptimeOf(open, now) - LAG_ALLOWANCE_MS > MAX_TIME_MS;
    return isExpired ? { state: 'expired', ageMs: null } : { state: 'open', ageMs: now - open.issued_at };
  }
  return { state: (await findResult(database, id))?.player_id === playerId ? 'finished' : 'dropped', ageMs: null };
}

/** Deleting an attempt is what claims it, so only one of any number of finishes gets through. */
async function claim(transaction: Database, finishes: readonly Checked[]): Promise<Checked[]> {
  const ids = finishes.map(({ id }) => id);
  const { rows } = await sql<{ id: string; ranked: number }>`
    delete from attempts where id in ${listOf(transaction, ids)} and lives > 0 returning id, ranked
  `.execute(transaction.db);
  // A merge may have unranked the attempt since it was checked.
  const open = new Map(rows.map(({ id, ranked }) => [id, ranked]));
  return finishes.filter(({ id }) => open.has(id)).map((finish) => ({ ...finish, ranked: open.get(finish.id)! }));
}

/** Stores results with all that follows from them. An attempt that is no longer open gets no answer. */
export async function storeResults(
  transaction: Database,
  changes: readonly Change<Checked>[],
): Promise<(Finished | undefined)[]> {
  const finishes = changes.map(({ input }) => input);
  const claimed = await claim(transaction, finishes);
  const seqs = await nextSeqs(transaction, claimed.length);
  const results = claimed.map((finish, index) => ({ ...finish, seq: seqs[index]!, listed_seq: null }));
  const listed = new Set(changes.filter(({ player }) => player.name !== null).map(({ player }) => player.id));
  const ranked = results.filter((result) => result.ranked);
  const placings = await placeResults(transaction, ranked, listed);

  const answers = new Map<string, Finished>();
  for (const { id, seq, time_ms, moves, slides } of results) {
    answers.set(id, { timeMs: time_ms, moves, slides, ...(placings.get(seq) ?? UNPLACED) });
  }
  await insertResults(
    transaction,
    results.map((result) => ({ ...result, answer: JSON.stringify(answers.get(result.id)) })),
  );
  return finishes.map(({ id }) => answers.get(id));
}
