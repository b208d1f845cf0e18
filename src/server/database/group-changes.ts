// Part of the fifth migration. `group-rows.ts` explains the columns.
import { sql } from 'kysely';
import { freeName } from '../../api/friends/index.ts';
import { newId } from '../random.ts';
import { columnTypes } from './columns.ts';
import type { Database } from './database.ts';
import { rowsOf } from './rows.ts';

function schemaChanges(database: Database): string[] {
  const { key, keyed } = columnTypes(database);
  const belongsTo = (what: string): string => `${what}_id ${key} not null references ${what}s (id) on delete cascade`;
  const counter = 'integer not null default 0';
  return [
    'alter table groups add column invites_until bigint not null default 0',
    `alter table groups add column invites_pupils ${counter}`,
    `alter table groups add column invites_devices ${counter}`,
    `alter table members add column named_by_host ${counter}`,
    'alter table classes add column ever_set text',
    `create table recoveries (
      ${belongsTo('group')} primary key, hash ${key} not null unique, expires_at bigint not null, used ${counter}
    ) ${keyed}`,

    `create table devices (
      id ${key} primary key, ${belongsTo('group')}, number integer not null, key_hash ${key}, used_at bigint not null
    ) ${keyed}`,
    'create index devices_by_group on devices (group_id, key_hash)',
    `create table admissions (${belongsTo('player')}, ${belongsTo('device')}, primary key (player_id, device_id)) ${keyed}`,
    'create index admissions_by_device on admissions (device_id)',
    `create table tries (
      ${belongsTo('member')}, ${belongsTo('device')}, known ${counter}, wrong_in_row ${counter},
      wrong_in_all ${counter}, wrong_at bigint not null default 0, primary key (member_id, device_id)
    ) ${keyed}`,
    'create index tries_by_device on tries (device_id)',

    'alter table pupils add column enrolled_by text',
    'update pupils set enrolled_by = (select min(player_id) from seats where member_id = pupils.member_id and own = 1)',
    // A pupil who was locked out stays so until a reset.
    'update pupils set password = null where wrong_in_row >= 5 or wrong_in_all >= 25',
    'alter table pupils drop column open_until',
    'alter table pupils drop column wrong_in_row',
    'alter table pupils drop column wrong_in_all',
    'alter table seats drop column own',

    // A race was closed by the next one's countdown at the latest, or else by the group's last change.
    'alter table races add column closed_at bigint',
    `update races set closed_at = coalesce(
      (select min(starts_at) - 4000 from races later where group_id = races.group_id and number > races.number),
      (select used_at from groups where id = races.group_id)
    ) where closed = 1`,

    // A finish now outlasts its member, and SQLite cannot drop a foreign key.
    `create table lasting_finishes (
      ${belongsTo('race')}, member_id ${key} not null, position integer not null, time_ms integer, moves integer,
      first_rank integer, log_hash text, primary key (race_id, member_id)
    ) ${keyed}`,
    'insert into lasting_finishes select * from finishes',
    'drop table finishes',
    'alter table lasting_finishes rename to finishes',
  ];
}

/** Nothing says which players share a tablet, so each pupil's seat becomes a device of its own. */
async function admitSeats(database: Database): Promise<void> {
  const { db } = database;
  const { rows } = await sql<{ player_id: string; group_id: string; member_id: string }>`
    select player_id, group_id, member_id from seats where member_id in (select member_id from pupils)
  `.execute(db);
  const seats = rowsOf(
    database,
    { id: 'text', player_id: 'text', group_id: 'text', member_id: 'text' },
    rows.map((seat) => ({ ...seat, id: newId() })),
  );
  await sql`
    insert into devices (id, group_id, number, used_at)
    select seat.id, group_id, row_number() over (partition by group_id order by member_id, player_id), used_at
    from (${seats}) seat join groups on groups.id = group_id
  `.execute(db);
  await sql`insert into admissions select player_id, id from (${seats}) seat`.execute(db);
  await sql`insert into tries (member_id, device_id, known) select member_id, id, 1 from (${seats}) seat`.execute(db);
}

/** Of two members with one name, the earlier keeps it. */
async function numberTwins({ db }: Database): Promise<void> {
  const members = await db.selectFrom('members').select(['id', 'group_id', 'name']).orderBy('position').execute();
  const groups = new Map<string, typeof members>();
  for (const member of members) groups.set(member.group_id, [...(groups.get(member.group_id) ?? []), member]);
  for (const group of groups.values()) {
    const names = group.map(({ name }) => name);
    for (const [index, { id, name }] of group.entries()) {
      if (freeName(name, names.slice(0, index)) === name) continue;
      names[index] = freeName(name, names);
      await db.updateTable('members').set({ name: names[index] }).where('id', '=', id).execute();
    }
  }
}

export async function changeGroupTables(database: Database): Promise<void> {
  for (const statement of schemaChanges(database)) await sql.raw(statement).execute(database.db);
  await admitSeats(database);
  await numberTwins(database);
}
