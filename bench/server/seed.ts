import { seededRandom } from '../../dist/puzzle/index.js';
import { insertResults } from '../../dist/server/attempts/store.js';
import { DAY_MS } from '../../dist/server/calendar.js';
import type { Database } from '../../dist/server/database/database.js';
import { changeScores } from '../../dist/server/database/ledger.js';
import { inserter } from '../../dist/server/database/rows.js';
import type { ResultRow } from '../../dist/server/database/tables.js';
import { hashSecret, newId } from '../../dist/server/random.js';
import { enterBests } from '../../dist/server/standings/bests.js';
import { logRecord, RecordMarks } from '../../dist/server/standings/records.js';

export const RESULTS_EACH = 10;
const PLAYERS_AT_ONCE = 5000;

const insertPlayers = inserter({ table: 'players', columns: { id: 'text', name: 'text', created_at: 'bigint' } });
const insertTokens = inserter({ table: 'tokens', columns: { hash: 'text', player_id: 'text' } });

export const tokenOf = (player: number): string => `token-${player}`;

/**
 * Fills one leaderboard, 3×3, through the server's own bookkeeping. The results are a month old and have no logs.
 * Their times are scaled so that a scripted game, which takes under a second, lands in the thick of the table.
 */
export async function seed(database: Database, players: number): Promise<void> {
  const random = seededRandom('scores');
  const spread = (): number =>
    Math.exp(0.4 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
  const now = Date.now();
  const then = now - 30 * DAY_MS;
  const marks = new RecordMarks();
  const game = { size: '3x3', day: null, ranked: 1, display: 'numbers', input: 'keyboard', finished_at: then } as const;
  const noLog = { board: '', answer: '', solution: '', intervals: '', slides: 0 };

  for (let first = 0; first < players; first += PLAYERS_AT_ONCE) {
    const ids = Array.from({ length: Math.min(PLAYERS_AT_ONCE, players - first) }, newId);
    async function store(transaction: Database, firstSeq: number): Promise<void> {
      const results: ResultRow[] = Array.from({ length: ids.length * RESULTS_EACH }, (_, index) => ({
        id: newId(),
        seq: firstSeq + index,
        player_id: ids[index % ids.length]!,
        time_ms: 300 + Math.ceil(900 * spread()),
        moves: Math.ceil(80 * spread()),
        ...game,
        ...noLog,
      }));
      await insertPlayers(
        transaction,
        ids.map((id, index) => ({ id, name: `Player ${first + index}`, created_at: then })),
      );
      await insertTokens(
        transaction,
        ids.map((id, index) => ({ hash: hashSecret(tokenOf(first + index)), player_id: id })),
      );
      await insertResults(transaction, results);
      await enterBests(transaction, results, now);
      for (const entry of results.flatMap((result) => marks.take(result))) await logRecord(transaction, entry);
    }
    await changeScores(database, store, ids.length * RESULTS_EACH);
  }
}
