import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { categoryKey, tidyLabel } from '../../api/pictures.ts';
import { printable } from '../../puzzle/index.ts';
import type { Database } from '../../server/database/database.ts';
import type { Labels } from '../../server/pictures/add-file.ts';
import { type DatabaseOptions, databaseOption, withDatabase } from '../database.ts';
import { CommandError, reportError } from '../errors.ts';
import { printLine } from '../output.ts';
import { printPicture } from '../pictures/print.ts';

const PAGE = 500;
/** The gallery has shelves of its own by these names. */
const RESERVED_CATEGORIES = ['All', 'My photos'];

function label(longest: number): (text: string) => string {
  return (text) => {
    const tidy = tidyLabel(text);
    if (tidy && [...tidy].length <= longest && printable(tidy) === tidy) return tidy;
    throw new InvalidArgumentError(`It must be 1 to ${longest} printable characters.`);
  };
}

function newCategory(text: string): string {
  const reserved = RESERVED_CATEGORIES.find((name) => categoryKey(name) === categoryKey(text));
  if (reserved) throw new InvalidArgumentError(`The gallery keeps the name "${reserved}" for itself.`);
  return label(40)(text);
}

const unknownId = (id: string): CommandError =>
  new CommandError(`No picture has the id ${id}. "shuffle pictures list" shows the ids.`);

/** The bundled pictures go in first, so that they can be listed and removed before the server's first start. */
function withCatalogue(
  options: DatabaseOptions,
  work: (database: Database) => Promise<void>,
  { mustExist = true } = {},
): Promise<void> {
  async function seededWork(database: Database): Promise<void> {
    const { seedPictures } = await import('../../server/pictures/seed.ts');
    await seedPictures(database);
    await work(database);
  }
  return withDatabase(options, seededWork, { mustExist });
}

/** A script may fill a database before its server first starts, so a new one is made, but never in silence. */
async function add(paths: string[], options: DatabaseOptions & Labels): Promise<void> {
  const { addPictures } = await import('../pictures/add.ts');
  const { database: named } = options;
  const isNew = named && !named.includes('://') && !existsSync(named);
  try {
    await withCatalogue(options, (database) => addPictures(database, paths, options), { mustExist: false });
  } finally {
    // Last, where no list of files can scroll it away.
    if (isNew && existsSync(named)) {
      console.error(
        '%s',
        printable(
          `There was no database at ${named}, so a new one was created. If that name is a slip, delete the file.`,
        ),
      );
    }
  }
}

async function list({ category, ...options }: DatabaseOptions & { category?: string }): Promise<void> {
  const { countPictures, listPictures } = await import('../../server/pictures/catalogue.ts');
  await withCatalogue(options, async (database) => {
    const total = await countPictures(database, { category });
    if (total === 0) console.error(category ? `There are no pictures in ${category}.` : 'There are no pictures.');
    for (let offset = 0; offset < total; offset += PAGE) {
      for (const picture of await listPictures(database, { category, limit: PAGE, offset }))
        await printPicture(picture);
    }
  });
}

async function move(ids: string[], options: DatabaseOptions & { category: string }): Promise<void> {
  const { movePicture } = await import('../../server/pictures/catalogue.ts');
  await withCatalogue(options, async (database) => {
    for (const id of ids) {
      const picture = await movePicture(database, id, options.category);
      if (picture) await printLine(printable(`Moved ${picture.title} to ${picture.category}.`));
      else reportError(unknownId(id));
    }
  });
}

async function remove(ids: string[], options: DatabaseOptions): Promise<void> {
  const { removePicture } = await import('../../server/pictures/catalogue.ts');
  await withCatalogue(options, async (database) => {
    for (const id of ids) {
      const picture = await removePicture(database, id);
      if (picture) await printLine(printable(`Removed ${picture.title} from ${picture.category}.`));
      else reportError(unknownId(id));
    }
  });
}

export function addPicturesCommand(program: Command): void {
  const pictures = program.command('pictures').description("manage the server's picture catalogue");
  pictures
    .command('add')
    .description('add picture files, and the pictures in folders')
    .argument('<FILE|FOLDER...>')
    .requiredOption('--category <NAME>', 'new or existing, in any letter case', newCategory)
    .option('--title <TEXT>', "(default: the file's name)", label(200))
    .option('--credit <TEXT>', 'who made them, shown to players', label(300))
    .addOption(databaseOption())
    .action(add);
  pictures
    .command('list')
    .description('print id, category, title and credit, parted by tabs')
    .option('--category <NAME>', 'only this category', label(40))
    .addOption(databaseOption())
    .action(list);
  pictures
    .command('move')
    .description('put pictures in another category')
    .argument('<ID...>')
    .requiredOption('--category <NAME>', 'new or existing, in any letter case', newCategory)
    .addOption(databaseOption())
    .action(move);
  pictures
    .command('remove')
    .description('remove pictures for good, bundled ones too')
    .argument('<ID...>')
    .addOption(databaseOption())
    .action(remove);
}
