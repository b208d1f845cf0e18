import { sql } from 'kysely';
import type { Group } from '../../api/friends/index.ts';
import { formatCode } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, MemberRow, PupilRow, RaceRow, SeatRow, TryRow } from '../database/group-rows.ts';
import { listOf, nestedRows, readNested } from '../database/rows.ts';
import { isId } from '../random.ts';
import { type Caller, noteVisit, type Place, unknownGroup } from './access.ts';
import { invitingForMs, isLocked } from './inviting.ts';
import { runningTable } from './points.ts';
import { describeRace, FINISH_COLUMNS, type Finish, rankFinishes } from './race-results.ts';

/** All that is stored of a group, but for its older races. */
export interface GroupState {
  readonly group: GroupRow;
  /** In the order that they joined. */
  readonly members: readonly Omit<MemberRow, 'group_id' | 'named_by_host'>[];
  readonly seats: readonly SeatRow[];
  readonly race: RaceRow | undefined;
  readonly finishes: readonly Finish[];
  /** As JSON. Null among friends. */
  readonly sets: string | null;
  readonly pupils: readonly Omit<PupilRow, 'drawn' | 'card' | 'card_devices'>[];
  /** Only where the last try was wrong. */
  readonly tries: readonly TryRow[];
}

const LATEST_RACE = '(select id from races where group_id = groups.id order by number desc limit 1)';
const OF_CLASS = "join members on members.id = member_id where group_id = groups.id and groups.kind = 'class'";
const PARTS = {
  members: ['id position name face points wins races', 'members where group_id = groups.id'],
  seats: ['player_id group_id member_id is_second', 'seats where group_id = groups.id'],
  races: [
    'id group_id number size mix measure picture board starts_at is_over closed closed_at',
    `races where id = ${LATEST_RACE}`,
  ],
  finishes: [FINISH_COLUMNS.join(' '), `finishes where race_id = ${LATEST_RACE}`],
  pupils: ['member_id password enrolled_by done task stuck task_until', `pupils ${OF_CLASS}`],
  tries: ['member_id device_id known wrong_in_row wrong_in_all wrong_at', `tries ${OF_CLASS} and wrong_in_row > 0`],
} as const;

/** One statement reads it all, so no state is half of one moment and half of the next. */
export async function loadGroups(database: Database, ids: readonly string[]): Promise<Map<string, GroupState>> {
  if (ids.length === 0) return new Map();
  const parts = Object.entries(PARTS).map(
    ([name, [columns, source]]) => `${nestedRows(database, columns.split(' '), source)} as ${name}`,
  );
  const { rows } = await sql<GroupRow & Record<keyof typeof PARTS, string> & { sets: string | null }>`
    select groups.*, (select sets from classes where group_id = groups.id) as sets, ${sql.raw(parts.join())}
    from groups where id in ${listOf(database, ids.filter(isId))}
  `.execute(database.db);
  const states = rows.map(
    ({ members, seats, races, finishes, pupils, tries, sets, ...group }): GroupState => ({
      group,
      members: readNested<MemberRow>(members).sort((a, b) => a.position - b.position),
      seats: readNested(seats),
      race: readNested<RaceRow>(races)[0],
      finishes: readNested(finishes),
      sets,
      pupils: readNested(pupils),
      tries: readNested(tries),
    }),
  );
  return new Map(states.map((state) => [state.group.id, state]));
}

export async function loadGroup(database: Database, id: string): Promise<GroupState> {
  const state = (await loadGroups(database, [id])).get(id);
  if (!state) throw unknownGroup();
  return state;
}

export const seatOf = ({ seats }: GroupState, playerId: string): SeatRow | undefined =>
  seats.find((seat) => seat.player_id === playerId);

/** The group, for one of its members. */
export async function visitGroup({ database, playerId, now }: Caller, id: string): Promise<GroupState & Place> {
  const state = await loadGroup(database, id);
  const seat = seatOf(state, playerId);
  if (!seat) throw unknownGroup();
  await noteVisit(database, state.group, now);
  return { ...state, seat };
}

/** What every member may see. */
export function describeGroup({ group, members, race, finishes }: GroupState, now: number): Omit<Group, 'you'> {
  return {
    id: group.id,
    name: group.name,
    kind: group.kind,
    code: group.kind === 'class' ? '' : formatCode(group.code),
    locked: isLocked(group, now),
    invitingForMs: invitingForMs(group, now),
    host: group.host_id,
    members: members.map(({ id, name, face }) => ({ id, name, face })),
    race: race ? describeRace(race, finishes, members, now) : null,
    table: runningTable(members, race ? rankFinishes(race.measure, finishes) : []),
  };
}

/** Of a class, only the teacher sees the code. */
export function groupSeenBy(you: string, state: GroupState, now: number): Group {
  const { host_id, code } = state.group;
  return { ...describeGroup(state, now), you, ...(you === host_id && { code: formatCode(code) }) };
}
