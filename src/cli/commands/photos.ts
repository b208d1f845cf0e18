import type { Command } from 'commander';
import { type DatabaseOptions, databaseOption, READING_FRIENDS, withDatabase } from '../database.ts';
import { CommandError } from '../errors.ts';
import { printFields, printLine } from '../output.ts';

const operator = () => import('../../server/photos/operator.ts');

async function list(options: DatabaseOptions): Promise<void> {
  const { listAllPhotos } = await operator();
  const photos = await withDatabase(options, (database) => listAllPhotos(database, Date.now()), READING_FRIENDS);
  if (photos.length === 0) console.error('There are no sent photos.');
  for (const { id, bytes, expires_at, player_id, name } of photos) {
    await printFields([id, `${bytes}`, new Date(expires_at).toISOString(), player_id, name ?? '']);
  }
}

async function remove(id: string, options: DatabaseOptions): Promise<void> {
  const { removePhoto } = await operator();
  if (!(await withDatabase(options, (database) => removePhoto(database, id), { mustExist: true }))) {
    throw new CommandError(`There is no photo ${id}. "shuffle photos list" shows the ids.`);
  }
  await printLine(`Removed ${id}.`);
}

export function addPhotosCommand(program: Command): void {
  const photos = program.command('photos').description('list or remove the photos that players have sent');
  photos
    .command('list')
    .description("print id, bytes, expiry, and the sender's id and name, parted by tabs")
    .addOption(databaseOption())
    .action(list);
  photos
    .command('remove')
    .description('withdraw a photo, so that its links no longer open it')
    .argument('<ID>')
    .addOption(databaseOption())
    .action(remove);
}
