import type { Command } from 'commander';
import { applyMoves, formatBoard, isSolved, parseBoard, parseMoves, requireSolvable } from '../../puzzle/index.ts';
import { CommandError } from '../errors.ts';
import { wholeNumber } from '../options.ts';

const DAY_MS = 86_400_000;

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('compare a game with the shortest way, and show each move that led away')
    .argument('<board>', 'such as "1 2 3/4 5 6/0 7 8"')
    .argument('<moves>', 'where the tiles went, such as DUL2')
    .option('--json', 'print {moves, fewest, mistakes: [{index, played, better}]}, where index counts from 0')
    .option(
      '--time-limit <ms>',
      'mark as unproven what takes longer (default: 30000, or 1000 for a board too large to prove)',
      wholeNumber(0, DAY_MS),
    )
    .action(async (boardText: string, movesText: string, options: { json?: boolean; timeLimit?: number }) => {
      const game = { start: parseBoard(boardText), moves: parseMoves(movesText) };
      const end = applyMoves(requireSolvable(game.start), game.moves);
      const { printReview } = await import('../review/print.ts');
      await printReview(game, options);
      if (!isSolved(end)) throw new CommandError(`These moves do not solve the board: they leave ${formatBoard(end)}`);
    });
}
