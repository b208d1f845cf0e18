import type { Command } from 'commander';
import { DAY_MS, gapMovesOption, goalOption, wholeNumber } from '../options.ts';
import type { ReviewFlags } from '../review/run.ts';

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('compare a game with the shortest way, and show each move that led away')
    .argument('<board>', 'such as "1 2 3/4 5 6/0 7 8", or a replay link of Shuffle or slidysim')
    .argument('[moves]', 'where the tiles went, such as DUL2; a link needs none')
    .option('--json', 'print {moves, fewest, mistakes: [{index, played, better}]}, where index counts from 0')
    .option(
      '--time-limit <ms>',
      'mark as unproven what takes longer (default: 30000, or 2000 for a board too large to prove)',
      wholeNumber(0, DAY_MS),
    )
    .addOption(goalOption())
    .addOption(gapMovesOption())
    .action(async (boardText: string, movesText: string | undefined, flags: ReviewFlags) => {
      const { reviewLink, reviewMoves } = await import('../review/run.ts');
      await (movesText === undefined ? reviewLink(boardText, flags) : reviewMoves(boardText, movesText, flags));
    });
}
