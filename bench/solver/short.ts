import { applyMoves, isSolved, manhattanDistance, parseBoard, parseMoves } from '../../src/puzzle/index.ts';
import { mean, report } from '../report.ts';
import { type Sample, solveFile } from './support.ts';

export interface Trial {
  readonly title: string;
  readonly samples: readonly Sample[];
  readonly timeLimitMs: number;
  /** The most that the mean ratio may be. */
  readonly target?: number | undefined;
}

/** Compares lengths with the fewest moves where the samples give them, and else with the Manhattan distance. */
export function benchShort({ title, samples, timeLimitMs, target }: Trial, home: string): void {
  const { answers } = solveFile(['--threads', '1', '--time-limit', `${timeLimitMs}`], samples, home);
  const knowsFewest = samples.every(({ fewest }) => fewest !== undefined);
  const ratio = mean(
    samples.map((sample, at) => {
      const [board, moves] = [parseBoard(sample.board), parseMoves(answers[at]!.solution)];
      if (!isSolved(applyMoves(board, moves))) throw new Error(`Not solved: ${sample.board}`);
      return moves.length / (knowsFewest ? sample.fewest! : manhattanDistance(board));
    }),
  );
  const slowest = Math.max(...answers.map(({ ms }) => ms));
  report({
    what: `${title}, ${samples.length} boards, ${timeLimitMs} ms each`,
    measured: `${ratio.toFixed(3)} x ${knowsFewest ? 'optimal' : 'Manhattan'}, slowest ${slowest.toFixed(0)} ms`,
    ...(target === undefined ? {} : { target: `${target}`, met: ratio <= target }),
  });
}

export function benchUpToTwelve(size: string, samples: readonly Sample[], home: string): void {
  const times = solveFile(['--threads', '1'], samples, home).answers.map(({ ms }) => ms);
  report({
    what: `${size}, ${samples.length} boards, optimal`,
    measured: `mean ${mean(times).toFixed(2)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
  });
}
