import type { Command } from 'commander';
import { countSlides } from '../../puzzle/index.ts';
import { describeEffort } from '../effort.ts';
import { CommandError, EXIT_NO, EXIT_USAGE } from '../errors.ts';
import { gapMovesOption, goalOption } from '../options.ts';
import { printLine } from '../output.ts';
import { riddleOption } from '../riddles/command.ts';

interface VerifyFlags {
  readonly goal?: string;
  readonly gapMoves?: boolean;
  readonly riddle?: string;
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check whether moves solve a board or a riddle')
    .usage('[options] <board> <moves>')
    .argument('[board]', 'such as "1 2 3/4 5 6/0 7 8"')
    .argument('[moves]', 'where the tiles go, such as L2')
    .addOption(goalOption())
    .addOption(gapMovesOption())
    .addOption(riddleOption())
    .action(async (first: string | undefined, second: string | undefined, options: VerifyFlags) => {
      const [boardText, movesText] = options.riddle === undefined ? [first, second] : [options.riddle, first];
      if (
        boardText === undefined ||
        movesText === undefined ||
        (options.riddle !== undefined && second !== undefined)
      ) {
        throw new CommandError('Give a board or --riddle, and then the moves, each in quotes.', EXIT_USAGE);
      }
      if (options.riddle !== undefined) {
        return (await import('../riddles/answers.ts')).verifyRiddle(boardText, movesText, options);
      }
      const { describeGoal, gameArguments, goalArgument, shortfallOf } = await import('../solve/question.ts');
      const terms = { ...options, goal: goalArgument(options.goal) };
      const game = gameArguments(boardText, movesText, terms);
      const effort = describeEffort(game.moves.length, countSlides(game.moves));
      const shortfall = shortfallOf(game, terms);
      if (shortfall) process.exitCode = EXIT_NO;
      await printLine(shortfall ? `Not solved: after ${effort} the board is ${shortfall.end}` : `Solved in ${effort}.`);
      if (terms.goal) await printLine(`Goal: ${describeGoal(game.start, terms.goal)}`);
      if (shortfall?.advice) await printLine(shortfall.advice);
    });
}
