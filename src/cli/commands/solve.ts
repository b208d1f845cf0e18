import { type Command, Option } from 'commander';
import { CommandError, EXIT_USAGE } from '../errors.ts';
import { DAY_MS, gapMovesOption, goalOption, wholeNumber } from '../options.ts';
import { riddleOption } from '../riddles/command.ts';
import type { SolveFlags } from '../solve/run.ts';

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('find a shortest solution, or a short one for a large board')
    .argument('[board...]', 'such as "8 2 0/4 6 1/3 7 5"')
    .option('--file <F>', 'solve every board in a file, or - for standard input')
    .option('--json', 'print a line of JSON for each board')
    .option(
      '--time-limit <MS>',
      'for each board (default: none up to 12 cells and on 4x4, or on 5x5 with large tables; else 1000)',
      wholeNumber(0, DAY_MS),
    )
    .option(
      '--threads <N>',
      'how many threads share the boards of a file, or one 5x5 proof (default: one for each core)',
      wholeNumber(1, 256),
    )
    .addOption(
      new Option('--tables <size>', 'large proves 5x5 and is quicker on hard 4x4 boards, for 650 MB and 270 MB')
        .choices(['small', 'large'])
        .default('small'),
    )
    .addOption(goalOption())
    .addOption(
      new Option('--metric <M>', 'what to minimise: tiles moved, or straight runs of tiles')
        .choices(['moves', 'slides'])
        .default('moves'),
    )
    .option('--all', 'list every shortest solution, up to 1000')
    .addOption(gapMovesOption())
    .addOption(new Option('--explain', "solve it step by step, by the coach's method").conflicts(['all', 'metric']))
    .addOption(riddleOption().conflicts(['file', 'metric', 'all', 'explain']))
    .action(async (words: string[], options: SolveFlags & { riddle?: string }) => {
      if (options.riddle !== undefined) {
        if (words.length > 0) throw new CommandError('Put the whole riddle in quotes, and give no board.', EXIT_USAGE);
        return (await import('../riddles/answers.ts')).solveRiddle(options.riddle, options);
      }
      if (words.length > 0 === (options.file !== undefined)) {
        throw new CommandError('Give either a board or --file, as in: shuffle solve "8 2 0/4 6 1/3 7 5"', EXIT_USAGE);
      }
      const { solveFile, solveOne } = await import('../solve/run.ts');
      // A board typed without quotes arrives as several words.
      await (options.file === undefined ? solveOne(words.join(' '), options) : solveFile(options.file, options));
    });
}
