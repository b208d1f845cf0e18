import { printable } from '../../puzzle/index.ts';
import type { Database } from '../../server/database/database.ts';
import { addFile, type Labels, type Outcome } from '../../server/pictures/add-file.ts';
import { findFiles } from '../../server/pictures/find-files.ts';
import { CommandError, EXIT_NO } from '../errors.ts';
import { causeOf } from './causes.ts';
import { printPicture } from './print.ts';

const BLURRED_BELOW = 400;

function describe(outcome: Outcome): string {
  switch (outcome.kind) {
    case 'added': {
      const { width, height } = outcome;
      return Math.min(width, height) < BLURRED_BELOW
        ? `added, but at ${width}x${height} it will look blurred`
        : 'added';
    }
    case 'duplicate':
      return `skipped, a duplicate of ${outcome.picture.id} in ${outcome.picture.category}`;
    case 'stray':
      return 'passed over';
    case 'refused':
      return `refused, ${causeOf(outcome.error)}`;
  }
}

/** Takes one file at a time, so that memory stays level however many there are. */
export async function addPictures(database: Database, paths: readonly string[], labels: Labels): Promise<void> {
  let total = 0;
  for await (const _ of findFiles(paths)) total++;

  const tally = { added: 0, duplicate: 0, stray: 0, refused: 0 };
  let done = 0;
  for await (const file of findFiles(paths)) {
    const outcome = await addFile(database, file, labels);
    tally[outcome.kind]++;
    console.error('%s', printable(`[${++done}/${total}] ${file.path}: ${describe(outcome)}`));
    if (outcome.kind === 'added') await printPicture(outcome.picture);
  }

  if (done === tally.stray) throw new CommandError(`There are no pictures in ${paths.join(', ')}.`);
  console.error(`${tally.added} added, ${tally.duplicate} already there, ${tally.refused} refused.`);
  if (tally.refused > 0) process.exitCode = EXIT_NO;
}
