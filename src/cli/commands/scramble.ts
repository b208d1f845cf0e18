import type { Command } from 'commander';
import { goalOption, wholeNumber } from '../options.ts';
import type { ScrambleFlags } from '../solve/deal.ts';

export function addScrambleCommand(program: Command): void {
  program
    .command('scramble')
    .description('print random solvable boards, one a line')
    .option('--size <WxH>', "width x height, from 2x2 to 20x20 (default: 4x4, or the goal's size)")
    .option('--count <N>', 'how many boards', wholeNumber(0, 1_000_000_000), 1)
    .option('--seed <S>', 'any text; the same seed gives the same boards')
    .addOption(goalOption())
    .option('--distance <N>', 'boards that need exactly N moves', wholeNumber(0, 100_000))
    .action(async (flags: ScrambleFlags) => (await import('../solve/deal.ts')).printScrambles(flags));
}
