import { sql } from 'kysely';
import type { Database } from './database.ts';
import { rowsOf } from './rows.ts';
import { tallyChanges } from './score-bands.ts';

/** The first migration. `Tables` explains the columns. */
export async function createScoreTables({ engine, db }: Database): Promise<void> {
  const sqlite = engine === 'sqlite';
  // Keys compare byte by byte, and in SQLite a table lives in its primary key's tree.
  const key = sqlite ? 'text' : 'text collate "C"';
  const keyed = sqlite ? 'without rowid' : '';
  const owner = `player_id ${key} not null references players (id) on delete cascade`;
  const game = 'size text not null, day text, ranked integer not null, display text not null, input text';

  const statements = [
    'create table ledger (revision bigint not null, last_seq bigint not null)',
    'insert into ledger values (0, 0)',
    `create table players (id ${key} primary key, name text, created_at bigint not null) ${keyed}`,
    `create table tokens (hash ${key} primary key, ${owner}) ${keyed}`,
    'create index tokens_by_player on tokens (player_id)',
    `create table device_codes (hash ${key} primary key, ${owner} unique, expires_at bigint not null) ${keyed}`,
    `create table attempts (
      id ${key} not null unique, ${owner} primary key, ${game}, board text not null, issued_at bigint not null
    ) ${keyed}`,
    `create table results (
      seq ${sqlite ? 'integer' : 'bigint'} primary key, id ${key} not null unique, ${owner}, ${game},
      time_ms integer not null, moves integer not null, slides integer not null, finished_at bigint not null,
      board text not null, answer text not null, solution text not null, intervals text not null
    )`,
    'create index results_by_player on results (player_id)',
    `create table daily_boards (day ${key} primary key, board text not null) ${keyed}`,
    `create table daily_entries (${owner}, day ${key} not null, primary key (player_id, day)) ${keyed}`,
    `create table bests (
      player_id ${key} not null, leaderboard ${key} not null, score bigint not null, seq bigint not null,
      primary key (player_id, leaderboard)
    ) ${keyed}`,
    'create index bests_in_order on bests (leaderboard, score, seq)',
    `create table tallies (
      leaderboard ${key} not null, band bigint not null, players integer not null, primary key (leaderboard, band)
    ) ${keyed}`,
    `create table records (
      size text not null, measure text not null, seq bigint not null, score bigint not null,
      primary key (size, measure, seq)
    ) ${keyed}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const LANES = 64;

/** The third migration: several open attempts for a player, no lock that all changes share, and fewer bests. */
export async function openUpScores(database: Database): Promise<void> {
  const { engine, db } = database;
  const sqlite = engine === 'sqlite';
  const key = sqlite ? 'text' : 'text collate "C"';
  const keyed = sqlite ? 'without rowid' : '';
  const attempt = 'id, player_id, size, day, ranked, display, input, board, issued_at';
  const lanes = Array.from({ length: sqlite ? 1 : LANES }, (_, lane) => `(${lane}, 0)`);

  const statements = [
    ...(sqlite
      ? ['create table arrivals as select last_seq from ledger']
      : ['create sequence arrivals', "select setval('arrivals', last_seq + 1, false) from ledger"]),
    // A server of the earlier release that is still running now fails, where it would have spoilt the standings.
    'drop table ledger',
    'create table lanes (lane integer primary key, revision bigint not null)',
    `insert into lanes values ${lanes}`,
    'create table trial_writes (filler text not null)',

    'create table old_attempts as select * from attempts',
    'drop table attempts',
    `create table attempts (
      id ${key} primary key, player_id ${key} not null references players (id) on delete cascade,
      size text not null, day text, ranked integer not null, display text not null, input text,
      board text not null, issued_at bigint not null, lives integer not null
    ) ${keyed}`,
    `insert into attempts select ${attempt}, 3 from old_attempts`,
    'drop table old_attempts',
    'create index attempts_by_player on attempts (player_id, lives)',

    'alter table results add column listed_seq bigint',
    'create index results_by_finish on results (finished_at)',

    "delete from bests where leaderboard not like 'all/%' and leaderboard not like '%//'",
    'drop table tallies',
    `create table tallies (
      leaderboard ${key} not null, band bigint not null, lane integer not null, players integer not null,
      primary key (leaderboard, band, lane)
    ) ${keyed}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  const { rows: kept } = await sql<{ leaderboard: string }>`select distinct leaderboard from bests`.execute(db);
  for (const { leaderboard } of kept) {
    const bests = await db
      .selectFrom('bests')
      .select(['leaderboard', 'score'])
      .where('leaderboard', '=', leaderboard)
      .execute();
    const tallies = rowsOf(
      database,
      { leaderboard: 'text', band: 'bigint', players: 'bigint' },
      tallyChanges(bests, []),
    );
    await sql`insert into tallies select leaderboard, band, 0, players from (${tallies}) counted`.execute(db);
  }
}
