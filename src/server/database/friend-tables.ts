import { sql } from 'kysely';
import type { Database } from './database.ts';

/** The fourth migration: groups, races, classes and sent photos. `GroupTables` and `PhotoTables` explain the columns. */
export async function createFriendTables({ engine, db }: Database): Promise<void> {
  const sqlite = engine === 'sqlite';
  const key = sqlite ? 'text' : 'text collate "C"';
  const keyed = sqlite ? 'without rowid' : '';
  const belongsTo = (what: string): string => `${what}_id ${key} not null references ${what}s (id) on delete cascade`;
  const counters = (...names: string[]): string => names.map((name) => `${name} integer not null default 0`).join();

  const statements = [
    `create table groups (
      id ${key} primary key, code ${key} not null unique, name text not null, kind text not null,
      host_id text not null, ${counters('locked')}, revision bigint not null default 0, used_at bigint not null
    ) ${keyed}`,
    `create table members (
      id ${key} primary key, ${belongsTo('group')}, position bigint not null, name text not null, face text,
      ${counters('points', 'wins', 'races')}
    ) ${keyed}`,
    'create index members_by_group on members (group_id)',
    `create table seats (
      ${belongsTo('player')}, ${belongsTo('group')}, ${belongsTo('member')}, own integer not null,
      primary key (player_id, group_id)
    ) ${keyed}`,
    'create index seats_by_group on seats (group_id)',
    'create index seats_by_member on seats (member_id)',
    `create table races (
      id ${key} primary key, ${belongsTo('group')}, number integer not null, size text not null, mix text not null,
      measure text not null, picture text, board text not null, starts_at bigint not null,
      ${counters('is_over', 'closed')}, unique (group_id, number)
    ) ${keyed}`,
    `create table finishes (
      ${belongsTo('race')}, ${belongsTo('member')}, position integer not null, time_ms integer, moves integer,
      first_rank integer, log_hash text, primary key (race_id, member_id)
    ) ${keyed}`,
    'create index finishes_by_member on finishes (member_id)',
    `create table classes (${belongsTo('group')} primary key, tasks text not null) ${keyed}`,
    `create table pupils (
      ${belongsTo('member')} primary key, password text, open_until bigint not null default 0,
      ${counters('wrong_in_row', 'wrong_in_all', 'stuck')}, done text not null default '{}', task text,
      task_until bigint not null default 0
    ) ${keyed}`,
    `create table photos (
      id ${key} primary key, player_id ${key} references players (id) on delete set null, bytes integer not null,
      expires_at bigint not null, ${counters('withdrawn')}, data ${sqlite ? 'blob' : 'bytea'}
    )`,
    'create index photos_by_player on photos (player_id)',
    'create index photos_by_expiry on photos (expires_at, bytes)',
  ];
  if (!sqlite) {
    statements.push(`create unlogged table pulses (
      group_id ${key} not null, server ${key} not null, sent_at bigint not null, pulse text not null,
      primary key (group_id, server)
    )`);
  }
  for (const statement of statements) await sql.raw(statement).execute(db);
}
