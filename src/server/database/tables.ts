import type { Display, Input } from '../../api/index.ts';
import type { Measure, RankedSize } from '../../scoring/index.ts';
import type { CopyTables } from './copy-rows.ts';
import type { GroupTables } from './group-rows.ts';
import type { PhotoTables } from './photo-rows.ts';
import type { PictureTables } from './picture-rows.ts';

// Moments are milliseconds since 1970, days are `YYYY-MM-DD` in UTC, and flags are 0 or 1.

export interface AttemptRow {
  id: string;
  player_id: string;
  size: RankedSize;
  /** Set for the daily board. */
  day: string | null;
  ranked: number;
  display: Display;
  input: Input | null;
  board: string;
  issued_at: number;
  /** How much of the time since then no server could have stored its result. */
  outage_ms: number;
  /** It is open while this is above 0. The player's later starts lower it. */
  lives: number;
}

export interface ResultRow extends Omit<AttemptRow, 'issued_at' | 'outage_ms' | 'lives'> {
  /** The order of arrival, which settles full ties. */
  seq: number;
  /** Where in that order it became public, if its player had no name at first. */
  listed_seq: number | null;
  time_ms: number;
  moves: number;
  slides: number;
  finished_at: number;
  /** The first answer to the finish, as JSON, for retries. */
  answer: string;
  solution: string;
  /** Milliseconds from each move to the next, parted by commas. */
  intervals: string;
}

export interface Tables extends CopyTables, PictureTables, GroupTables, PhotoTables {
  schema_version: { version: number };
  /** The sum of the revisions rises with every change to a leaderboard. */
  lanes: { lane: number; revision: number };
  /** One row: when a server last showed that results could be stored. */
  heartbeat: { beat_at: number };
  /** Always empty between transactions. */
  trial_writes: { filler: string };
  players: { id: string; name: string | null; created_at: number };
  tokens: { hash: string; player_id: string };
  device_codes: { hash: string; player_id: string; expires_at: number };
  /** The last day's unfinished attempts. A dropped one stays, so that its key still finds it. */
  attempts: AttemptRow;
  results: ResultRow;
  daily_boards: { day: string; board: string };
  daily_entries: { player_id: string; day: string };
  /** Each listed player's best result on each leaderboard that is kept ready. */
  bests: { player_id: string; leaderboard: string; score: number; seq: number };
  /** How many bests lie in each band of scores, so that a rank is a short sum. */
  tallies: { leaderboard: string; band: number; lane: number; players: number };
  records: { size: RankedSize; measure: Measure; seq: number; score: number };
}
