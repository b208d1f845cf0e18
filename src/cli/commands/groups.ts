import type { Command } from 'commander';
import { RECOVERY_DAYS } from '../../api/friends/limits.ts';
import { type DatabaseOptions, databaseOption, READING_FRIENDS, withDatabase } from '../database.ts';
import { CommandError, printNote } from '../errors.ts';
import { printFields, printLine } from '../output.ts';
import { serverOption } from '../server.ts';

const operator = () => import('../../server/groups/operator.ts');

const unknownGroup = (id: string): CommandError =>
  new CommandError(`There is no group ${id}. "shuffle groups list" shows the ids.`);

async function list(options: DatabaseOptions): Promise<void> {
  const groups = await withDatabase(options, (await operator()).listAllGroups, READING_FRIENDS);
  if (groups.length === 0) console.error('There are no groups.');
  for (const { id, kind, members, usedAt, name, host } of groups) {
    await printFields([id, kind, `${members}`, new Date(usedAt).toISOString(), name, host]);
  }
}

async function remove(id: string, options: DatabaseOptions): Promise<void> {
  const { removeGroup } = await operator();
  if (!(await withDatabase(options, (database) => removeGroup(database, id), { mustExist: true })))
    throw unknownGroup(id);
  await printLine(`Removed ${id}, with its members, races and work.`);
}

async function recover(id: string, options: DatabaseOptions & { server?: string }): Promise<void> {
  const { startRecovery } = await operator();
  const key = await withDatabase(options, (database) => startRecovery(database, id, Date.now()), { mustExist: true });
  if (!key) throw unknownGroup(id);
  await printLine(`${options.server ?? `http://127.0.0.1:${process.env.PORT || 8015}`}/#/friends?recover=${key}`);
  printNote(`Whoever opens this link first, within ${RECOVERY_DAYS} days, becomes the host.`);
  if (!options.server) printNote("For another device, give the site's address with --server.");
}

export function addGroupsCommand(program: Command): void {
  const groups = program.command('groups').description("list, remove or recover a server's groups and classes");
  groups
    .command('list')
    .description('print id, kind, members, last use, name and host, parted by tabs')
    .addOption(databaseOption())
    .action(list);
  groups
    .command('remove')
    .description('remove a group with all that is in it')
    .argument('<ID>')
    .addOption(databaseOption())
    .action(remove);
  groups
    .command('recover')
    .description('print a link that makes its opener the host, for one who has lost their browser')
    .argument('<ID>')
    .addOption(serverOption("the site's address, which the link begins with").env('SHUFFLE_URL'))
    .addOption(databaseOption())
    .action(recover);
}
