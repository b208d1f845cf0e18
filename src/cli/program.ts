import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { printable } from '../puzzle/index.ts';
import { addBackupCommand } from './commands/backup.ts';
import { addGroupsCommand } from './commands/groups.ts';
import { addPhotosCommand } from './commands/photos.ts';
import { addPicturesCommand } from './commands/pictures.ts';
import { addPlayCommand } from './commands/play.ts';
import { addPlayerCommand } from './commands/player.ts';
import { addReviewCommand } from './commands/review.ts';
import { addScoresCommand } from './commands/scores.ts';
import { addScrambleCommand } from './commands/scramble.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addVerifyCommand } from './commands/verify.ts';
import { EXIT_USAGE, reportError } from './errors.ts';
import { addLanguageOption } from './language.ts';
import { addRiddlesCommand } from './riddles/command.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

function createProgram(): Command {
  const program = new Command('shuffle')
    .description('A sliding-tile puzzle: play it, host it, solve it and learn it.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(text.replace(/[^\n]+/g, (line) => printable(line))) })
    .exitOverride();

  addPlayCommand(program);
  addPlayerCommand(program);
  addServeCommand(program);
  addScrambleCommand(program);
  addVerifyCommand(program);
  addSolveCommand(program);
  addReviewCommand(program);
  addRiddlesCommand(program);
  addPicturesCommand(program);
  addScoresCommand(program);
  addGroupsCommand(program);
  addPhotosCommand(program);
  addBackupCommand(program);
  for (const command of program.commands.filter((each) => /^(player|solve|review|verify)$/.test(each.name()))) {
    addLanguageOption(command, 'say what has a translation in this language');
  }

  return program;
}

/** Runs the words that follow `shuffle`, and sets the exit code. */
export async function runCommand(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    else reportError(error);
  }
}
