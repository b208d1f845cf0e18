import { type Command, Option } from 'commander';
import { CommandError, EXIT_USAGE } from '../errors.ts';
import { wholeNumber } from '../options.ts';
import type { SolveOptions } from '../solve/run.ts';

const DAY_MS = 86_400_000;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('find a shortest solution, or a short one for a large board')
    .argument('[board...]', 'such as "8 2 0/4 6 1/3 7 5"')
    .option('--file <F>', 'solve every board in a file, or - for standard input')
    .option('--json', 'print a line of JSON for each board')
    .option(
      '--time-limit <MS>',
      'for each board (default: none up to 12 cells and on 4x4, else 1000)',
      wholeNumber(0, DAY_MS),
    )
    .option(
      '--threads <N>',
      'how many boards of a file to solve at once (default: one for each core)',
      wholeNumber(1, 256),
    )
    .addOption(
      new Option('--tables <size>', 'large is quicker on hard 4x4 boards, and takes 300 MB')
        .choices(['small', 'large'])
        .default('small'),
    )
    .option('--explain', "solve it step by step, by the coach's method")
    .action(async (words: string[], options: SolveOptions) => {
      if (words.length > 0 === (options.file !== undefined)) {
        throw new CommandError('Give either a board or --file, as in: shuffle solve "8 2 0/4 6 1/3 7 5"', EXIT_USAGE);
      }
      const { solveFile, solveOne } = await import('../solve/run.ts');
      // A board typed without quotes arrives as several words.
      await (options.file === undefined ? solveOne(words.join(' '), options) : solveFile(options.file, options));
    });
}
