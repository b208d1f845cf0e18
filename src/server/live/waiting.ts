// How long a group waits for its members, so that nobody is held up by one who has walked away.
import { IDLE_MS } from '../../api/friends/index.ts';
import type { RaceRow } from '../database/group-rows.ts';
import type { GroupState } from '../groups/state.ts';
import type { Attendance } from './presence.ts';

/** Everyone starts a race awake. */
export function isIdle(race: RaceRow | undefined, touchedAt: number, now: number): boolean {
  if (!race) return now - touchedAt >= IDLE_MS.beforeFirstRace;
  const isThinking = race.measure === 'moves' && !race.is_over && !race.closed;
  return now - Math.max(touchedAt, race.starts_at) >= (isThinking ? IDLE_MS.raceOnMoves : IDLE_MS.usually);
}

/** Whether the latest race still waits for anyone. An idle racer is waited for only while that holds nobody up. */
export function awaitsRacers(
  { members, finishes }: GroupState,
  attendance: Attendance,
  awaitsAbsent: boolean,
): boolean {
  const ended = new Set(finishes.map(({ member_id }) => member_id));
  return members.some(({ id }) => {
    const present = attendance[id];
    if (ended.has(id)) return false;
    return present ? !present.watching && !(present.idle && ended.size > 0) : awaitsAbsent;
  });
}
