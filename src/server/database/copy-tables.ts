import { sql } from 'kysely';
import { columnTypes } from './columns.ts';
import type { Database } from './database.ts';

/** Part of the fifth migration. */
export async function createCopyTables(database: Database): Promise<void> {
  const { key, bytes, keyed } = columnTypes(database);
  const ofCopy = `copy_id ${key} not null references copies (id) on delete cascade`;
  const statements = [
    `create table copies (
      id ${key} primary key, invite_hash ${key} not null unique, salt text not null, bytes bigint not null,
      used_at bigint not null, erased integer not null
    ) ${keyed}`,
    `create table copy_devices (
      hash ${key} primary key, id ${key} not null, ${ofCopy}, label text not null, seen_at bigint not null,
      dropped integer not null
    ) ${keyed}`,
    'create index copy_devices_by_copy on copy_devices (copy_id)',
    `create table copy_parts (
      ${ofCopy}, id ${key} not null, tag text not null, bytes integer not null, data ${bytes} not null,
      primary key (copy_id, id)
    )`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(database.db);
}
