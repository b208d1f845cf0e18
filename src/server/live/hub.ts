// Keeps this server's rooms true. It learns of every change, its own too, by asking for the groups' revisions.
import { sql } from 'kysely';
import { batched } from '../database/batched.ts';
import { type Database, DatabaseUnavailable, inTransaction } from '../database/database.ts';
import { listOf } from '../database/rows.ts';
import { lockGroups, noteVisit } from '../groups/access.ts';
import { loadGroups, seatOf } from '../groups/state.ts';
import { isId } from '../random.ts';
import { combine, type Roll, rollOf } from './presence.ts';
import { openRelay } from './relay.ts';
import { Room } from './room.ts';

/** How often news goes out, and how often the database is asked for it while anyone is connected. */
const TICK_MS = 100;

export interface Hub {
  /** Calls `admit` if the player is in the group, and tells whether they are. */
  knock(playerId: string, groupId: string, admit: (room: Room, member: string) => void): Promise<boolean>;
  /** The members who are present, on any server. */
  rollCall(groupId: string): Promise<Roll>;
  stop(): Promise<void>;
}

export function openHub(database: Database, now: () => number, log: (line: string) => void): Hub {
  const rooms = new Map<string, Room>();
  const relay = openRelay(database);
  const load = batched(async (ids: string[]) => {
    const states = await loadGroups(database, [...new Set(ids)]);
    return ids.map((id) => states.get(id));
  });
  let ticker: NodeJS.Timeout | undefined;
  let syncing: Promise<void> | undefined;
  let stopped = false;

  async function refresh(open: ReadonlyMap<string, Room>): Promise<void> {
    const { rows } = await sql<{ id: string; revision: number }>`
      select id, revision from groups where id in ${listOf(database, [...open.keys()])}
    `.execute(database.db);
    const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
    const changed = [...open].filter(([id, room]) => revisions.get(id) !== room.state.group.revision);
    const states = await loadGroups(
      database,
      changed.map(([id]) => id),
    );
    for (const [id, room] of changed) {
      const state = states.get(id);
      if (state) room.update(state, now());
      else {
        rooms.delete(id);
        for (const guest of room.guests) guest.close('deleted');
      }
    }
  }

  async function endRaces(all: readonly Room[]): Promise<void> {
    const endings = all.flatMap((room) => {
      const flag = room.raceEnding(now());
      return flag ? { flag, race: room.state.race! } : [];
    });
    if (endings.length === 0) return;
    await inTransaction(database, async (transaction) => {
      const groupIds = endings.map(({ race }) => race.group_id);
      await lockGroups(transaction, groupIds, now());
      for (const { flag, race } of endings) {
        await sql`update races set ${sql.ref(flag)} = 1 where id = ${race.id}`.execute(transaction.db);
      }
    });
  }

  async function sync(): Promise<void> {
    const open = new Map(rooms);
    const all = [...open.values()];
    // A room closes only after it has told the other servers that it is empty, and has seen its race out.
    const empty = all.filter((room) => room.isEmpty);
    const [heard] = await Promise.all([relay.listen([...open.keys()], now()), relay.tell(all, now()), refresh(open)]);
    for (const [id, room] of open) room.hear(heard.get(id) ?? []);
    await endRaces(all);
    for (const room of empty) if (room.isEmpty && !room.isShared) rooms.delete(room.state.group.id);
  }

  /** Progress goes out whatever the database is doing. */
  function tick(): void {
    if (rooms.size === 0) {
      clearInterval(ticker);
      ticker = undefined;
      return;
    }
    syncing ??= sync()
      .catch((error: Error) => {
        if (!(error instanceof DatabaseUnavailable)) log(`The live channel failed: ${error.stack}`);
      })
      .finally(() => {
        syncing = undefined;
      });
    for (const room of rooms.values()) {
      room.flush(now());
      // The board must not wait for the next tick.
      const startsInMs = (room.state.race?.starts_at ?? 0) - now();
      if (startsInMs > 0 && startsInMs < TICK_MS) setTimeout(() => room.flush(now()), startsInMs + 1);
    }
  }

  return {
    async knock(playerId, groupId, admit) {
      const state = await load(groupId);
      if (!state || !seatOf(state, playerId)) return false;
      await noteVisit(database, state.group, now());
      if (stopped) return true;
      const room = rooms.get(groupId) ?? new Room(state, now());
      room.update(state, now());
      const seat = seatOf(room.state, playerId);
      if (!seat) return false;
      rooms.set(groupId, room);
      admit(room, seat.member_id);
      ticker ??= setInterval(tick, TICK_MS);
      return true;
    },

    async rollCall(groupId) {
      const here = rooms.get(groupId);
      if (here) return rollOf(here.attendance());
      const pulses = isId(groupId) && (await relay.listen([groupId], now())).get(groupId);
      return rollOf(combine((pulses || []).map(({ attendance }) => attendance)));
    },

    async stop() {
      stopped = true;
      clearInterval(ticker);
      await syncing;
    },
  };
}
