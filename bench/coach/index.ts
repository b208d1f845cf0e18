// The method's length, and the time of a hint and of dealing a lesson's board.
import { mean, percentile, report } from '../report.ts';

const built = (path: string): string => new URL(`../../dist/${path}`, import.meta.url).href;
const coach = (await import(built('coach/index.js'))) as typeof import('../../src/coach/index.ts');
const puzzle = (await import(built('puzzle/index.js'))) as typeof import('../../src/puzzle/index.ts');

const random = puzzle.seededRandom('coach');
const randomBoard = (size: string) => puzzle.scramble(puzzle.parseSize(size), random);

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function methodLength(size: string, boards: number, limit?: number): void {
  const length = mean(
    Array.from({ length: boards }, () => coach.methodSteps(randomBoard(size)).flatMap(({ moves }) => moves).length),
  );
  const figure = { what: `method, mean moves on ${boards} random ${size} boards`, measured: length.toFixed(1) };
  report(limit === undefined ? figure : { ...figure, target: `at most ${limit}`, met: length <= limit });
}

/** Asks at the start of every step of a solve, where a hint has the most to work out. */
function hintTime(size: string, boards: number): void {
  const times: number[] = [];
  for (let count = 0; count < boards; count++) {
    let board = randomBoard(size);
    while (!puzzle.isSolved(board)) {
      times.push(timed(() => (board = puzzle.applyMoves(board, coach.hintFor(board)!.step.moves))));
    }
  }
  const slowest = percentile(times, 1);
  report({
    what: `hint on ${size}, mean and slowest of ${times.length}`,
    measured: `${mean(times).toFixed(2)} ms, ${slowest.toFixed(1)} ms`,
    target: 'under 100 ms',
    met: slowest < 100,
  });
}

export async function run(): Promise<void> {
  hintTime('20x20', 2);
  hintTime('4x4', 200);
  methodLength('3x3', 10_000, 45);
  methodLength('4x4', 10_000, 125);
  methodLength('5x5', 1000);
  const deals = coach.LESSONS.flatMap((lesson) =>
    lesson.rounds.map((round) => timed(() => coach.dealRound(lesson, round, random))),
  );
  report({
    what: `lesson board with its fewest moves, mean and slowest of ${deals.length}`,
    measured: `${mean(deals).toFixed(1)} ms, ${percentile(deals, 1).toFixed(0)} ms`,
  });
}
