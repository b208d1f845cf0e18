import * as z from 'zod/mini';
import { formatLog, type GameEvent } from '../../../game/index.ts';
import { parseMoves } from '../../../puzzle/index.ts';
import { raceResultItem } from '../../net/race-result.ts';
import { accounts } from '../../store/kept/account.ts';
import { outboxItems } from '../../store/kept/outbox.ts';
import { raceGames } from '../../store/kept/races.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

const raceLog = z.object({
  race: z.string(),
  moves: z.string(),
  times: z.array(z.number()),
  state: z.enum(['racing', 'solved', 'stored', 'tooLate', 'refused']),
});

/** A race was kept as its moves and their times. One in the state `solved` was yet to be sent. */
export const raceLogs: Migration = {
  takes: OLD_KEYS.races,
  run({ races }, put, read) {
    // Migrations run in the order of their files' names, so the old key `player` has become `accounts` by now.
    const [token] = read('accounts') ? Object.keys(dataOf(read('accounts'), accounts.schema)) : [];
    for (const { race, moves, times, state } of dataOf(races, z.array(raceLog))) {
      const events = parseMoves(moves).map(
        (direction, index): GameEvent => ({ type: 'slide', direction, count: 1, at: times[index]! }),
      );
      const progress = { log: formatLog(events), moves: events.length, clockMs: times.at(-1) ?? 0, seenAt: 0 };
      const facts = state === 'tooLate' || state === 'refused' ? { refusal: state } : {};
      put(raceGames, { [race]: { ...progress, solved: state !== 'racing', facts } });
      if (state === 'solved') put(outboxItems, [raceResultItem(race, token, { moves, times })]);
    }
  },
};
