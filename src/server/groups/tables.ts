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
  locked: number;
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
  /** 1 for the player who joined, and 0 for one who came in by a picture password. */
  own: number;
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
}

/** For one who gave up, all that can be null is null. */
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
  password: string | null;
  /** Until then, a pupil with no password may choose one. */
  open_until: number;
  wrong_in_row: number;
  wrong_in_all: number;
  /** As JSON. */
  done: string;
  task: string | null;
  stuck: number;
  task_until: number;
}

type WithDefaults<Row, Names extends keyof Row> = Omit<Row, Names> & { [Name in Names]: Generated<Row[Name]> };

export interface GroupTables {
  groups: WithDefaults<GroupRow, 'locked' | 'revision'>;
  members: WithDefaults<MemberRow, 'points' | 'wins' | 'races'>;
  seats: SeatRow;
  races: WithDefaults<RaceRow, 'is_over' | 'closed'>;
  finishes: FinishRow;
  /** The tasks are JSON. */
  classes: { group_id: string; tasks: string };
  pupils: WithDefaults<PupilRow, Exclude<keyof PupilRow, 'member_id'>>;
  /** PostgreSQL only, and not durable: what each server knows of who is present and how far they are. */
  pulses: { group_id: string; server: string; sent_at: number; pulse: string };
}
