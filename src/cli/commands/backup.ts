import type { Command } from 'commander';
import { printable } from '../../puzzle/index.ts';
import { type DatabaseOptions, databaseLocation, databaseOption, requireDatabase } from '../database.ts';
import { CommandError, EXIT_USAGE } from '../errors.ts';
import { printLine } from '../output.ts';

async function backup(file: string, options: DatabaseOptions): Promise<void> {
  const source = databaseLocation(options);
  if (source.includes('://')) {
    throw new CommandError('This command copies a SQLite file. Back up PostgreSQL with pg_dump.', EXIT_USAGE);
  }
  requireDatabase(source);
  const { backUp } = await import('../../server/database/backup.ts');
  const { results, bytes } = await backUp(source, file).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such folder' : error.message;
    throw new CommandError(`Cannot back up ${source} to ${file}: ${cause}.`);
  });
  const contents = `${results.toLocaleString('en')} ${results === 1 ? 'result' : 'results'}`;
  await printLine(printable(`Saved and checked ${file}: ${contents}, ${(bytes / 1e6).toFixed(1)} MB.`));
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description("make a whole, checked copy of a server's SQLite database, even while it runs")
    .argument('<FILE>', 'a new file')
    .addOption(databaseOption())
    .action(backup);
}
