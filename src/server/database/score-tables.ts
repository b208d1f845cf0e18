import { sql } from 'kysely';
import type { Database } from './database.ts';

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
