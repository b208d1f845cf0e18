import { type Command, Option } from 'commander';
import { asSpreadsheetText } from '../../api/csv.ts';
import { MEASURES, RANKED_SIZES } from '../../scoring/index.ts';
import type { Database } from '../../server/database/database.ts';
import type { ExportedResult } from '../../server/export.ts';
import { type DatabaseOptions, databaseOption, READING_SCORES, withDatabase } from '../database.ts';
import { CommandError, EXIT_USAGE } from '../errors.ts';
import { wholeNumber } from '../options.ts';
import { printLine } from '../output.ts';
import type { ListFlags } from '../scores/list.ts';
import { serverOption } from '../server.ts';

const EXPORT_VERSION = 1;
const CSV_COLUMNS = [
  ...['id', 'playerId', 'name', 'size', 'day', 'ranked', 'timeMs', 'moves', 'slides'],
  ...['display', 'input', 'finishedAt', 'board', 'solution'],
];

async function list(options: ListFlags & DatabaseOptions & { server?: string }, command: Command): Promise<void> {
  const { listScores, inDatabase, onServer } = await import('../scores/list.ts');
  if (!options.server)
    return withDatabase(options, (database) => listScores(inDatabase(database), options), READING_SCORES);
  // Commander's own check would take DATABASE_URL for a conflict too.
  if (command.getOptionValueSource('database') === 'cli')
    throw new CommandError('Give --server or --database, not both.', EXIT_USAGE);
  return listScores(onServer(options.server), options);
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
  const { erasePlayer } = await import('../../server/accounts/erase.ts');
  const { removeResult } = await import('../../server/standings/listing.ts');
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
    .option('--json', 'print a line of {size, rank, name, timeMs, moves, attemptId, finishedAt} for each row')
    .addOption(serverOption('ask this Shuffle server, in place of opening a database'))
    .addOption(databaseOption())
    .action(list);
  scores
    .command('export')
    .description('print every result')
    .addOption(
      new Option('--format <FORMAT>', 'JSON also holds the time of each move').choices(['json', 'csv']).default('json'),
    )
    .addOption(databaseOption())
    .action((options: DatabaseOptions & { format: 'json' | 'csv' }) =>
      withDatabase(options, (database) => exportAll(database, options.format), READING_SCORES),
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
