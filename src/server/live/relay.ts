// Carries presence and progress between servers through an unlogged table. Unlike LISTEN, that works through PgBouncer.
import { sql } from 'kysely';
import { GRACE_MS } from '../../api/friends/index.ts';
import { allowsManyServers, type Database } from '../database/database.ts';
import { inserter, listOf } from '../database/rows.ts';
import { newId } from '../random.ts';
import type { Pulse } from './presence.ts';
import type { Room } from './room.ts';

/** A server that has said nothing of a group for the time of grace is taken for dead. */
const REPEAT_MS = GRACE_MS / 4;

export interface Relay {
  tell(rooms: readonly Room[], now: number): Promise<void>;
  /** What the other servers have told of each group. */
  listen(groupIds: readonly string[], now: number): Promise<Map<string, Pulse[]>>;
}

const savePulses = inserter({
  table: 'pulses',
  columns: { group_id: 'text', server: 'text', sent_at: 'bigint', pulse: 'text' },
  onConflict: '(group_id, server) do update set sent_at = excluded.sent_at, pulse = excluded.pulse',
});

const ALONE: Relay = { tell: async () => {}, listen: async () => new Map() };

export function openRelay(database: Database): Relay {
  if (!allowsManyServers(database)) return ALONE;
  const server = newId();
  const toldAt = new WeakMap<Room, number>();
  const isDue = (room: Room, now: number): boolean =>
    room.untold.attendance || (room.untold.progress && room.isShared) || now - (toldAt.get(room) ?? 0) >= REPEAT_MS;

  return {
    tell(rooms, now) {
      const due = rooms.filter((room) => isDue(room, now));
      const rows = due.map((room) => {
        room.untold.attendance = room.untold.progress = false;
        toldAt.set(room, now);
        return { group_id: room.state.group.id, server, sent_at: now, pulse: JSON.stringify(room.pulse()) };
      });
      return savePulses(database, rows);
    },

    async listen(groupIds, now) {
      const { rows } = await sql<{ group_id: string; pulse: string }>`
        select group_id, pulse from pulses
        where group_id in ${listOf(database, groupIds)} and server <> ${server} and sent_at > ${now - GRACE_MS}
        order by server
      `.execute(database.db);
      const heard = new Map<string, Pulse[]>();
      for (const row of rows) {
        const pulse: Pulse = JSON.parse(row.pulse);
        if (pulse.version === 2) heard.set(row.group_id, [...(heard.get(row.group_id) ?? []), pulse]);
      }
      return heard;
    },
  };
}
