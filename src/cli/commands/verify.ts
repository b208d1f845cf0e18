import type { Command } from 'commander';
import { countSlides } from '../../puzzle/index.ts';
import { describeEffort } from '../effort.ts';
import { EXIT_NO } from '../errors.ts';
import { gapMovesOption, goalOption } from '../options.ts';
import { printLine } from '../output.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check whether moves solve a board')
    .argument('<board>', 'such as "1 2 3/4 5 6/0 7 8"')
    .argument('<moves>', 'where the tiles go, such as L2')
    .addOption(goalOption())
    .addOption(gapMovesOption())
    .action(async (boardText: string, movesText: string, options: { goal?: string; gapMoves?: boolean }) => {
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
