import type { RaceLog } from '../../api/friends/index.ts';
import type { OutboxItem } from '../../api/outbox.ts';

export const RACE_RESULT = 'race-result';

/** Two players of one browser may be in the same race, so the id names both the race and the token. */
export const raceResultItem = (race: string, token: string | undefined, log: RaceLog): OutboxItem => ({
  kind: RACE_RESULT,
  id: `${race} ${token}`,
  token,
  request: { method: 'POST', path: `/races/${race}/finish`, body: log },
  answerField: 'rank',
  urgentForMs: 10_000,
});

export const raceOfItem = ({ id }: OutboxItem): string => id.split(' ')[0]!;
