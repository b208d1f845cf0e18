import { seededRandom } from '../../dist/puzzle/index.js';
import { insertResults } from '../../dist/server/attempts/store.js';
import { DAY_MS } from '../../dist/server/calendar.js';
import { type Database, inTransaction } from '../../dist/server/database/database.js';
import { inserter } from '../../dist/server/database/rows.js';
import { nextSeqs } from '../../dist/server/database/sequence.js';
import type { ResultRow } from '../../dist/server/database/tables.js';
import { hashSecret, newId } from '../../dist/server/random.js';
import { enterBests } from '../../dist/server/standings/bests.js';
import { logRecords } from '../../dist/server/standings/records.js';

export const RESULTS_EACH = 10;
const PLAYERS_AT_ONCE = 500;

/** The first two results, by the first two players. Nothing beats them, so removing one means searching all the rest. */
export const FORGED = [1, 2].map((nth) => ({ id: `${nth}`.repeat(20), time_ms: 100 + nth, moves: nth }));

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
  const game = { size: '3x3', day: null, ranked: 1, display: 'numbers', input: 'keyboard', finished_at: then } as const;
  const noLog = { board: '', answer: '', solution: '', intervals: '', slides: 0 };

  for (let first = 0; first < players; first += PLAYERS_AT_ONCE) {
    const ids = Array.from({ length: Math.min(PLAYERS_AT_ONCE, players - first) }, newId);
    async function store(transaction: Database): Promise<void> {
      const seqs = await nextSeqs(transaction, ids.length * RESULTS_EACH);
      const results: ResultRow[] = seqs.map((seq, index) => ({
        id: newId(),
        seq,
        listed_seq: null,
        player_id: ids[index % ids.length]!,
        time_ms: 300 + Math.ceil(900 * spread()),
        moves: Math.ceil(80 * spread()),
        ...game,
        ...noLog,
        ...(first === 0 && FORGED[index]),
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
      await logRecords(transaction, results);
    }
    await inTransaction(database, store);
  }
}
