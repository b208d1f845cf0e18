import { type ApiError, createClient, type Entry, MAX_PAGE } from '../../api/index.ts';
import { printable } from '../../puzzle/index.ts';
import { formatTime, type Measure, RANKED_SIZES, type RankedSize } from '../../scoring/index.ts';
import type { Database } from '../../server/database/database.ts';
import { fetchWithin } from '../../terminal/ranked/connection.ts';
import { failureText } from '../../terminal/ranked/failure.ts';
import { CommandError } from '../errors.ts';
import { printLine } from '../output.ts';

export interface ListFlags {
  readonly size?: RankedSize;
  readonly by: Measure;
  readonly limit: number;
  readonly json?: boolean;
}

/** Reads the head of one all-time leaderboard. */
type Source = (size: RankedSize, flags: ListFlags) => Promise<readonly Entry[]>;

const REQUEST_LIMIT_MS = 15_000;

export const inDatabase =
  (database: Database): Source =>
  async (size, { by, limit }) => {
    const { leaderboardKey, mainSpan } = await import('../../server/standings/keys.ts');
    const { readLeaderboard } = await import('../../server/standings/queries.ts');
    const key = leaderboardKey(mainSpan({ size, day: null }), by);
    return (await readLeaderboard(database, key, { limit, offset: 0 })).leaderboard.entries;
  };

export const onServer =
  (server: string): Source =>
  async (size, { by, limit }) => {
    const client = createClient({ server, fetch: fetchWithin(REQUEST_LIMIT_MS) });
    const all: Entry[] = [];
    for (let offset = 0; offset < limit && all.length === offset; offset += MAX_PAGE) {
      const page = await client
        .leaderboard({ size, by, offset, limit: Math.min(MAX_PAGE, limit - offset) })
        .catch((error: ApiError) => Promise.reject(new CommandError(failureText(error, server))));
      all.push(...page.entries);
    }
    return all;
  };

const line = (size: string, rank: string, time: string, moves: string, day: string, id: string, name: string): string =>
  [size.padEnd(4), rank.padStart(5), time.padStart(9), moves.padStart(5), day.padEnd(10), id.padEnd(20), name].join(
    '  ',
  );

/** JSON leaves some characters bare that a terminal would obey. */
const asJson = (fields: object): string =>
  JSON.stringify(fields).replace(/[^ -~]/g, (unit) =>
    printable(unit) === unit || /[\ud800-\udfff]/.test(unit)
      ? unit
      : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export async function listScores(read: Source, flags: ListFlags): Promise<void> {
  let printed = 0;
  for (const size of flags.size ? [flags.size] : RANKED_SIZES) {
    for (const { rank, name, timeMs, moves, attemptId, finishedAt } of await read(size, flags)) {
      if (printed++ === 0 && !flags.json) await printLine(line('size', 'rank', 'time', 'moves', 'date', 'id', 'name'));
      await printLine(
        flags.json
          ? asJson({ size, rank, name, timeMs, moves, attemptId, finishedAt })
          : printable(
              line(size, `${rank}`, formatTime(timeMs, 3), `${moves}`, finishedAt.slice(0, 10), attemptId, name),
            ),
      );
    }
  }
  if (printed === 0) process.stderr.write('No scores yet.\n');
}
