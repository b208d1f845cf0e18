import type { Command } from 'commander';
import { formatBoard, parseSize, scramble, seededRandom } from '../../puzzle/index.ts';
import { wholeNumber } from '../options.ts';
import { printLine } from '../output.ts';

interface ScrambleOptions {
  size: string;
  count: number;
  seed?: string;
}

export function addScrambleCommand(program: Command): void {
  program
    .command('scramble')
    .description('print random solvable boards, one a line')
    .option('--size <WxH>', 'width x height, from 2x2 to 20x20', '4x4')
    .option('--count <N>', 'how many boards', wholeNumber(0, 1_000_000_000), 1)
    .option('--seed <S>', 'any text; the same seed gives the same boards')
    .action(async (options: ScrambleOptions) => {
      const size = parseSize(options.size);
      const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
      for (let index = 0; index < options.count; index++) await printLine(formatBoard(scramble(size, random)));
    });
}
