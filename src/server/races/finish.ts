import { sql } from 'kysely';
import { MAX_MEMBERS, type RaceFinish, type RaceLog } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { formatMoves } from '../../puzzle/index.ts';
import { LAG_ALLOWANCE_MS, type Result } from '../../scoring/index.ts';
import { checkLog, readMoves } from '../attempts/check.ts';
import { intervalsOf } from '../attempts/columns.ts';
import { batched } from '../database/batched.ts';
import { type Database, inTransaction } from '../database/database.ts';
import type { FinishRow, RaceRow } from '../database/group-rows.ts';
import { inserter, listOf } from '../database/rows.ts';
import { type Caller, lockGroups } from '../groups/access.ts';
import { countRace } from '../groups/points.ts';
import { isClosed, type Ranked, rankFinishes } from '../groups/race-results.ts';
import { hashSecret, isId } from '../random.ts';

/** Finishes this close together share a commit. On SQLite, every commit holds up the live channel. */
const GATHER_MS = 50;
/** Those who have left the group keep their finishes, so its size does not bound them. */
const MAX_FINISHES = 2 * MAX_MEMBERS;

/** A race, with the member that the caller is in its group. */
export type Entry = RaceRow & { readonly member_id: string };

const unknownRace = (): ApiError => new ApiError('unknown-race', 'No group of yours has such a race.');

export async function findEntry({ database, playerId }: Caller, raceId: string): Promise<Entry> {
  const { rows } = await sql<Entry>`
    select races.*, member_id from races join seats on seats.group_id = races.group_id
    where id = ${isId(raceId) ? raceId : ''} and player_id = ${playerId}
  `.execute(database.db);
  if (!rows[0]) throw unknownRace();
  return rows[0];
}

interface Ending {
  readonly entry: Entry;
  readonly at: number;
  /** Missing for one who gives up. A log that does not stand is refused only if it is no retry. */
  readonly solve?: { readonly hash: string; readonly ms: number; check(): Result };
}

/** A board that was solved before the race was ended counts, however late its log arrives. */
function isTooLate({ at, solve }: Ending, race: RaceRow): boolean {
  if (!solve) return isClosed(race, at);
  return race.closed_at !== null && race.starts_at + solve.ms > race.closed_at + LAG_ALLOWANCE_MS;
}

const saveFinishes = inserter({
  table: 'finishes',
  columns: {
    ...{ race_id: 'text', member_id: 'text', position: 'bigint', time_ms: 'bigint', moves: 'bigint' },
    ...{ first_rank: 'bigint', log_hash: 'text' },
  },
  onConflict: `(race_id, member_id) do update set position = excluded.position, time_ms = excluded.time_ms,
    moves = excluded.moves, first_rank = excluded.first_rank, log_hash = excluded.log_hash`,
});

/** Gives the member's row: the one in `finishes` if it stands, or a new one. A finish may follow a giving up. */
function decide(ending: Ending, race: RaceRow, finishes: readonly FinishRow[]): FinishRow {
  const { entry, at, solve } = ending;
  const earlier = finishes.find(({ member_id }) => member_id === entry.member_id);
  if (earlier && (!solve || earlier.log_hash === solve.hash)) return earlier;
  if (earlier?.log_hash) throw new ApiError('already-finished', 'You finished this race with another log.');
  if (isTooLate(ending, race) || finishes.length >= MAX_FINISHES)
    throw new ApiError('race-closed', 'The race has ended.');
  const position = Math.max(0, ...finishes.map((finish) => finish.position)) + 1;
  const row = { race_id: race.id, member_id: entry.member_id, position };
  if (!solve) return { ...row, time_ms: null, moves: null, first_rank: null, log_hash: null };
  if (at < race.starts_at) throw new ApiError('race-not-started', 'The race has not started yet.');
  const { timeMs, moves } = solve.check();
  const solved = { ...row, time_ms: timeMs, moves, log_hash: solve.hash };
  const ranked = rankFinishes(race.measure, [...finishes, solved]);
  return { ...solved, first_rank: ranked.find(({ member }) => member === row.member_id)!.rank };
}

const finishesOf = ({ id }: RaceRow, all: Iterable<FinishRow>): FinishRow[] =>
  [...all].filter(({ race_id }) => race_id === id);

async function store(transaction: Database, endings: Ending[]): Promise<(FinishRow | ApiError)[]> {
  const { db } = transaction;
  const column = (name: 'id' | 'group_id' | 'member_id'): string[] => endings.map(({ entry }) => entry[name]);
  await lockGroups(transaction, column('group_id'), endings[0]!.at);
  const raceIds = listOf(transaction, column('id'));
  const { rows: entries } = await sql<Entry & { latest: number }>`
    select races.*, members.id as member_id, (select max(number) from races other where group_id = races.group_id) as latest
    from races join members on members.group_id = races.group_id
    where races.id in ${raceIds} and members.id in ${listOf(transaction, column('member_id'))}
  `.execute(db);
  const { rows: stored } = await sql<FinishRow>`select * from finishes where race_id in ${raceIds}`.execute(db);
  const keyOf = (row: FinishRow): string => row.race_id + row.member_id;
  const finishes = new Map(stored.map((row) => [keyOf(row), row]));
  const changed = new Map<string, FinishRow>();

  const outcomes = endings.map((ending) => {
    const race = entries.find(({ id, member_id }) => id === ending.entry.id && member_id === ending.entry.member_id);
    if (!race) return unknownRace();
    try {
      const ofRace = finishesOf(race, finishes.values());
      const row = decide(ending, race, ofRace);
      if (!ofRace.includes(row)) for (const rows of [finishes, changed]) rows.set(keyOf(row), row);
      return row;
    } catch (error) {
      if (error instanceof ApiError) return error;
      throw error;
    }
  });
  await saveFinishes(transaction, [...changed.values()]);
  // A race that is not the latest is in the members' counts already.
  const counted = new Map(entries.filter(({ number, latest }) => number < latest).map((race) => [race.id, race]));
  for (const race of counted.values()) {
    const ranksOf = (all: Iterable<FinishRow>): Ranked[] => rankFinishes(race.measure, finishesOf(race, all));
    await countRace(transaction, ranksOf(finishes.values()), ranksOf(stored));
  }
  // The live channel knows who is absent, and may end a race sooner.
  await sql`
    update races set is_over = 1 where id in ${raceIds}
    and not exists (
      select 1 from members where group_id = races.group_id
      and not exists (select 1 from finishes where race_id = races.id and member_id = members.id)
    )
  `.execute(db);
  return outcomes;
}

export interface FinishLine {
  finish(entry: Entry, log: RaceLog, at: number): Promise<RaceFinish>;
  giveUp(entry: Entry, at: number): Promise<unknown>;
}

export function openFinishLine(database: Database): FinishLine {
  const together = batched((all: Ending[]) => inTransaction(database, (inside) => store(inside, all)), GATHER_MS);
  async function end(ending: Ending): Promise<FinishRow> {
    const outcome = await together(ending);
    if (outcome instanceof ApiError) throw outcome;
    return outcome;
  }
  return {
    async finish(entry, log, at) {
      const moves = readMoves(log.moves);
      const hash = hashSecret(`${formatMoves(moves)} ${intervalsOf(log.times)}`);
      const ms = log.times.at(-1) ?? 0;
      // The time is the log's own. The server's clock only says whether that much time has passed.
      const check = (): Result => checkLog(entry.board, moves, log.times, Math.min(ms, at - entry.starts_at));
      const row = await end({ entry, at, solve: { hash, ms, check } });
      return { timeMs: row.time_ms!, moves: row.moves!, rank: row.first_rank! };
    },
    giveUp: (entry, at) => end({ entry, at }),
  };
}
