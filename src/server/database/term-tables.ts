// Part of the fifth migration: sets of tasks, sign-in cards, a second teacher and pupils' collections.
import { sql } from 'kysely';
import { columnTypes } from './columns.ts';
import type { Database } from './database.ts';

export async function createTermTables(database: Database): Promise<void> {
  const { key, keyed } = columnTypes(database);
  const statements = [
    // A class's one list of tasks becomes its first set.
    'alter table classes rename column tasks to sets',
    `update classes set sets = '[{"id":"tasks","name":"","state":"open","pupils":null,"tasks":' || sets || '}]'
      where sets <> '[]'`,

    `alter table pupils add column card ${key}`,
    'alter table pupils add column card_devices integer not null default 0',
    'alter table pupils add column drawn text',
    'create unique index pupils_by_card on pupils (card)',

    'alter table seats add column is_second integer not null default 0',
    `create table teacher_invitations (
      group_id ${key} primary key references groups (id) on delete cascade, hash ${key} not null unique,
      expires_at bigint not null, used integer not null default 0
    ) ${keyed}`,

    `create table collections (
      member_id ${key} primary key references members (id) on delete cascade, sealed text not null
    )`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(database.db);
}
