import { formatBoard, goalBoard, parseSize, scramble, seededRandom } from '../../puzzle/index.ts';
import { nodeSolver } from '../../solver/node/index.ts';
import { printLine } from '../output.ts';
import { showProgress, showStatus } from './progress.ts';
import { goalArgument } from './question.ts';

export interface ScrambleFlags {
  readonly size?: string;
  readonly count: number;
  readonly seed?: string;
  readonly goal?: string;
  readonly distance?: number;
}

export async function printScrambles({ count, seed, distance, ...flags }: ScrambleFlags): Promise<void> {
  const asked = goalArgument(flags.goal);
  const size = flags.size === undefined && typeof asked === 'object' ? asked : parseSize(flags.size ?? '4x4');
  const goal = goalBoard(size, asked);
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const options = { goal, random, onProgress: showProgress() };
  for (let index = 0; index < count; index++) {
    const board =
      distance === undefined
        ? scramble(size, random, goal)
        : await nodeSolver()
            .deal(size, distance, options)
            .finally(() => showStatus(''));
    await printLine(formatBoard(board));
  }
}
