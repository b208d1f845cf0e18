import {
  applyMoves,
  countSlides,
  isSolved,
  manhattanDistance,
  parseBoard,
  parseMoves,
} from '../../src/puzzle/index.ts';
import { mean, report } from '../report.ts';
import { referenceSamples, type Sample, type Setting, seededSamples, solveFile } from './support.ts';

interface Trial {
  readonly title: string;
  readonly samples: readonly Sample[];
  readonly timeLimitMs: number;
  /** The most that the mean ratio may be. */
  readonly target?: number | undefined;
}

/** Compares lengths with the fewest moves where the samples give them, and else with the Manhattan distance. */
function benchTrial({ title, samples, timeLimitMs, target }: Trial, setting: Setting): void {
  const { answers } = solveFile(['--threads', '1', '--time-limit', `${timeLimitMs}`], samples, setting);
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

/** How many slides the search for few slides saves, against the search for few moves. */
function benchFewSlides(size: string, setting: Setting): void {
  const samples = seededSamples(size, 4, setting.seed);
  const [plain, aimed] = ['moves', 'slides'].map((metric) => {
    const { answers } = solveFile(['--threads', '1', '--metric', metric], samples, setting);
    return mean(answers.map(({ solution }) => countSlides(parseMoves(solution)))).toFixed(0);
  });
  report({ what: `${size}, 4 boards, 1000 ms each`, measured: `${aimed} slides, against ${plain} when moves count` });
}

export function benchShort(setting: Setting): void {
  const seeded = (size: string, count: number) => ({ title: size, samples: seededSamples(size, count, setting.seed) });
  const known = referenceSamples('korf24.tsv', setting);
  const five = known ? { title: '5x5', samples: known } : seeded('5x5', 10);
  const trials: Trial[] = [
    { ...five, timeLimitMs: 100, target: known && 1.25 },
    { ...five, timeLimitMs: 1000, target: known && 1.12 },
    { ...seeded('10x10', 10), timeLimitMs: 1000, target: 2 },
    { ...seeded('20x20', 4), timeLimitMs: 1000 },
    { ...seeded('20x20', 4), timeLimitMs: 5000, target: 2.2 },
    { ...seeded('2x20', 4), timeLimitMs: 1000 },
  ];
  for (const trial of trials) benchTrial(trial, setting);
  for (const size of ['5x5', '10x10']) benchFewSlides(size, setting);
}

export function benchUpToTwelve(setting: Setting): void {
  for (const metric of ['moves', 'slides']) {
    for (const size of ['3x3', '4x3', '2x6']) {
      const samples = seededSamples(size, 300, setting.seed);
      const times = solveFile(['--threads', '1', '--metric', metric], samples, setting).answers.map(({ ms }) => ms);
      report({
        what: `${size}, ${samples.length} boards, fewest ${metric}`,
        measured: `mean ${mean(times).toFixed(2)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
      });
    }
  }
}
