import { type Command, Option } from 'commander';
import { asSpreadsheetText } from '../../api/csv.ts';
import { printable } from '../../puzzle/index.ts';
import { formatTime, MEASURES, type Measure, RANKED_SIZES, type RankedSize } from '../../scoring/index.ts';
import type { Database } from '../../server/database/database.ts';
import type { ExportedResult } from '../../server/export.ts';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.ts';
import { CommandError } from '../errors.ts';
import { wholeNumber } from '../options.ts';
import { printLine } from '../output.ts';

interface ListOptions extends DatabaseOptions {
  size?: RankedSize;
  by: Measure;
  limit: number;
}

const EXPORT_VERSION = 1;
const CSV_COLUMNS = [
  ...['id', 'playerId', 'name', 'size', 'day', 'ranked', 'timeMs', 'moves', 'slides'],
  ...['display', 'input', 'finishedAt', 'board', 'solution'],
];

const READING = { mustExist: true, readOnly: true };

async function list(database: Database, { size: chosen, by, limit }: ListOptions): Promise<void> {
  const { leaderboardKey, mainSpan } = await import('../../server/standings/keys.ts');
  const { readLeaderboard } = await import('../../server/standings/queries.ts');
  const line = (
    size: string,
    rank: string,
    time: string,
    moves: string,
    day: string,
    id: string,
    name: string,
  ): string =>
    [size.padEnd(4), rank.padStart(5), time.padStart(9), moves.padStart(5), day.padEnd(10), id.padEnd(20), name].join(
      '  ',
    );

  let printed = 0;
  for (const size of chosen ? [chosen] : RANKED_SIZES) {
    const key = leaderboardKey(mainSpan({ size, day: null }), by);
    const { entries } = await readLeaderboard(database, key, { limit, offset: 0 });
    for (const { rank, timeMs, moves, finishedAt, attemptId, name } of entries) {
      if (printed++ === 0) await printLine(line('size', 'rank', 'time', 'moves', 'date', 'id', 'name'));
      const day = finishedAt.slice(0, 10);
      await printLine(line(size, `${rank}`, formatTime(timeMs, 3), `${moves}`, day, attemptId, printable(name)));
    }
  }
  if (printed === 0) process.stderr.write('No scores yet.\n');
}

async function exportJson(results: AsyncIterable<ExportedResult>): Promise<void> {
  let line = `{"version":${EXPORT_VERSION},"results":[`;
  let separator = '';
  for await (const result of results) {
    await printLine(line + separator);
    [line, separator] = [JSON.stringify(result), ','];
  }
  await printLine(`${line}\n]}`);
}

async function exportCsv(results: AsyncIterable<ExportedResult>): Promise<void> {
  const { stringify } = await import('csv-stringify/sync');
  // Without the byte-order mark, Excel misreads every name outside ASCII.
  await printLine(`\ufeff${CSV_COLUMNS.join()}`);
  for await (const result of results) {
    const name = result.name && asSpreadsheetText(result.name);
    const options = { columns: CSV_COLUMNS, eof: false, quoted_match: /[;\t]/, cast: { boolean: String } };
    await printLine(stringify([{ ...result, name }], options));
  }
}

async function exportAll(database: Database, format: 'json' | 'csv'): Promise<void> {
  const { allResults } = await import('../../server/export.ts');
  await (format === 'csv' ? exportCsv : exportJson)(allResults(database));
}

async function remove(database: Database, id: string, wholePlayer: boolean): Promise<void> {
  const { erasePlayer, removeResult } = await import('../../server/standings/listing.ts');
  const playerId = await removeResult(database, id, Date.now());
  if (playerId === undefined) throw new CommandError(`There is no result ${id}. "shuffle scores list" shows the ids.`);
  if (wholePlayer) await erasePlayer(database, playerId);
  await printLine(wholePlayer ? `Removed ${id}, its player and all their results.` : `Removed ${id}.`);
}

export function addScoresCommand(program: Command): void {
  const scores = program.command('scores').description("list, export or remove a server's high scores");
  scores
    .command('list')
    .description('print the all-time leaderboards, with the id of each result')
    .addOption(new Option('--size <WxH>', 'only this size').choices(RANKED_SIZES))
    .addOption(new Option('--by <MEASURE>', 'what to rank by').choices(MEASURES).default('time'))
    .option('--limit <N>', 'rows for each size', wholeNumber(1, 100_000), 50)
    .addOption(databaseOption())
    .action((options: ListOptions) => withDatabase(options, (database) => list(database, options), READING));
  scores
    .command('export')
    .description('print every result')
    .addOption(
      new Option('--format <FORMAT>', 'JSON also holds the time of each move').choices(['json', 'csv']).default('json'),
    )
    .addOption(databaseOption())
    .action((options: DatabaseOptions & { format: 'json' | 'csv' }) =>
      withDatabase(options, (database) => exportAll(database, options.format), READING),
    );
  scores
    .command('remove')
    .description('remove a result, and correct the leaderboards and the record log')
    .argument('<id>', 'as in the list, or at the end of a replay link')
    .option('--player', 'also erase its player and all their results')
    .addOption(databaseOption())
    .action((id: string, options: DatabaseOptions & { player?: boolean }) =>
      withDatabase(options, (database) => remove(database, id, options.player ?? false), { mustExist: true }),
    );
}
