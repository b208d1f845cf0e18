import type { Generated } from 'kysely';
import type { GroupKind } from '../../api/friends/index.ts';
import type { Mix } from '../../puzzle/index.ts';
import type { Measure } from '../../scoring/index.ts';

export interface GroupRow {
  id: string;
  /** Without its dash. */
  code: string;
  name: string;
  kind: GroupKind;
  /** A member. */
  host_id: string;
  /** Among friends. */
  locked: number;
  /** A class is inviting until then, while it has room for more of both. */
  invites_until: number;
  invites_pupils: number;
  invites_devices: number;
  /** Rises with every change to the group or to anything in it, which is how each server learns of one. */
  revision: number;
  used_at: number;
}

/** Someone as their group knows them. The counts leave out the latest race. */
export interface MemberRow {
  id: string;
  group_id: string;
  position: number;
  name: string;
  /** 1 if the host chose the name, which then no longer follows the player's. */
  named_by_host: number;
  face: string | null;
  points: number;
  wins: number;
  races: number;
}

/** Lets a player act as a member. A pupil may have several, one for each tablet's player. */
export interface SeatRow {
  player_id: string;
  group_id: string;
  member_id: string;
  /** 1 for a class's second teacher, whose member is the host. */
  is_second: number;
}

export interface RaceRow {
  id: string;
  group_id: string;
  number: number;
  size: string;
  mix: Mix;
  measure: Measure;
  /** The catalogue's entry, as JSON. */
  picture: string | null;
  board: string;
  starts_at: number;
  is_over: number;
  closed: number;
  /** When someone ended it or started the next. What was solved by then counts, whenever it arrives. */
  closed_at: number | null;
}

/** For one who gave up, all that can be null is null. It outlasts its member, so that the others' places stand. */
export interface FinishRow {
  race_id: string;
  member_id: string;
  /** The order of arrival, which settles full ties. */
  position: number;
  time_ms: number | null;
  moves: number | null;
  /** These two are for retries. */
  first_rank: number | null;
  log_hash: string | null;
}

export interface PupilRow {
  member_id: string;
  /** Without one, nobody can sign in until a reset. */
  password: string | null;
  /** The password again, if the server drew it, so that a card can be printed again. */
  drawn: string | null;
  /** The secret in the card's link, and how many more devices it can admit. */
  card: string | null;
  card_devices: number;
  /** The player who joined, who may have been erased since. */
  enrolled_by: string | null;
  /** As JSON. */
  done: string;
  task: string | null;
  stuck: number;
  task_until: number;
}

/** A browser, or a program's token, that a class has admitted. */
export interface DeviceRow {
  id: string;
  group_id: string;
  /** What the teacher knows it by. */
  number: number;
  key_hash: string | null;
  used_at: number;
}

/** How one pupil's password has fared on one device. */
export interface TryRow {
  member_id: string;
  device_id: string;
  /** 1 once the pupil has got in there. */
  known: number;
  wrong_in_row: number;
  wrong_in_all: number;
  wrong_at: number;
}

/** A link that gives one player a group. */
export interface LinkRow {
  group_id: string;
  hash: string;
  expires_at: number;
  used: number;
}

type WithDefaults<Row, Names extends keyof Row> = Omit<Row, Names> & { [Name in Names]: Generated<Row[Name]> };

export interface GroupTables {
  groups: WithDefaults<GroupRow, 'locked' | 'revision' | `invites_${'until' | 'pupils' | 'devices'}`>;
  members: WithDefaults<MemberRow, 'named_by_host' | 'points' | 'wins' | 'races'>;
  seats: SeatRow;
  races: WithDefaults<RaceRow, 'is_over' | 'closed'>;
  finishes: FinishRow;
  /** Both are JSON. `ever_set` has the keys of past and present tasks, and is null for a class from before it was kept. */
  classes: { group_id: string; sets: string; ever_set: string | null };
  devices: DeviceRow;
  /** The players who have got into a class on a device. */
  admissions: { player_id: string; device_id: string };
  tries: TryRow;
  recoveries: LinkRow;
  teacher_invitations: WithDefaults<LinkRow, 'used'>;
  /** A pupil's stars and collection, under a key that the server never gets. */
  collections: { member_id: string; sealed: string };
  pupils: WithDefaults<PupilRow, Exclude<keyof PupilRow, 'member_id'>>;
  /** PostgreSQL only, and not durable: what each server knows of who is present and how far they are. */
  pulses: { group_id: string; server: string; sent_at: number; pulse: string };
}
