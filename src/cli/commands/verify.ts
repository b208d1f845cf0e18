import type { Command } from 'commander';
import {
  applyMoves,
  countSlides,
  formatBoard,
  isSolved,
  parseBoard,
  parseMoves,
  requireSolvable,
} from '../../puzzle/index.ts';
import { describeEffort } from '../effort.ts';
import { EXIT_NO } from '../errors.ts';
import { printLine } from '../output.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check whether moves solve a board')
    .argument('<board>', 'such as "1 2 3/4 5 6/0 7 8"')
    .argument('<moves>', 'where the tiles go, such as L2')
    .action(async (boardText: string, movesText: string) => {
      const board = parseBoard(boardText);
      const moves = parseMoves(movesText);
      const end = applyMoves(requireSolvable(board), moves);
      const effort = describeEffort(moves.length, countSlides(moves));
      if (isSolved(end)) return printLine(`Solved in ${effort}.`);
      process.exitCode = EXIT_NO;
      return printLine(`Not solved: after ${effort} the board is ${formatBoard(end)}`);
    });
}
