import type { Display, Input } from '../../api/index.ts';
import type { Measure, RankedSize } from '../../scoring/index.ts';
import type { PictureTables } from '../pictures/tables.ts';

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
}

export interface ResultRow extends Omit<AttemptRow, 'issued_at'> {
  /** The order of arrival, which settles full ties. */
  seq: number;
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

export interface Tables extends PictureTables {
  schema_version: { version: number };
  /** One row. Updating it takes the lock on the standings. */
  ledger: { revision: number; last_seq: number };
  players: { id: string; name: string | null; created_at: number };
  tokens: { hash: string; player_id: string };
  device_codes: { hash: string; player_id: string; expires_at: number };
  /** Each player's one open attempt. */
  attempts: AttemptRow;
  results: ResultRow;
  daily_boards: { day: string; board: string };
  daily_entries: { player_id: string; day: string };
  /** Each listed player's best result on each leaderboard. */
  bests: { player_id: string; leaderboard: string; score: number; seq: number };
  /** How many bests lie in each band of scores, so that a rank is a short sum. */
  tallies: { leaderboard: string; band: number; players: number };
  records: { size: RankedSize; measure: Measure; seq: number; score: number };
}
