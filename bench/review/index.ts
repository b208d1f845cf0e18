// What reviewing a 150-move 4×4 game costs, beside solving its first board, and how much of a 5×5 game is judged.
// Options: --games N --seed S
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { mean, median, percentile, report } from '../report.ts';
import { coach, node, puzzle, solving } from './built.ts';
import { humanGame, play } from './players.ts';

const MOVES = 150;
const TARGET = 20;
const WARM_UP_GAMES = 10;
const LARGE_GAMES = 10;

const solver = node.nodeSolver();
const host = { now: () => performance.now(), pause: setImmediate };

/** Processor time, which other programs on the machine disturb less than the clock's. */
async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

async function measure(game: ReturnType<typeof humanGame>) {
  const solved = await timed(() => solver.solve(game.start));
  const reviewed = await timed(() => coach.reviewGame(game, { solver, host, timeLimitMs: Infinity }));
  const { fewest, mistakes, unproven } = reviewed.value;
  const addsUp = fewest === solved.value.moves.length && fewest + 2 * mistakes.length === game.moves.length;
  if (!addsUp || unproven.length > 0) throw new Error(`The review of ${puzzle.formatBoard(game.start)} is wrong.`);
  return { solveMs: solved.ms, reviewMs: reviewed.ms, mistakes: mistakes.length };
}

/** The time limit is counted in processor time too. */
async function reportLarge(random: () => number): Promise<void> {
  const onProcessor = { now: () => process.cpuUsage().user / 1000, pause: setImmediate };
  const options = { solver: solving.createSolver(onProcessor), host: onProcessor };
  const counts: number[][] = [];
  for (let count = 0; count < LARGE_GAMES; count++) {
    const start = puzzle.scramble({ width: 5, height: 5 }, random);
    const moves = play(start, random);
    const { unproven, corner } = await coach.reviewGame({ start, moves }, options);
    const inCorner = corner?.judged.length ?? 0;
    counts.push([moves.length, moves.length - unproven.length - inCorner, inCorner]);
  }
  report({
    what: `5×5, mean of ${LARGE_GAMES} games: moves played, judged on the whole board, judged in a corner`,
    measured: [0, 1, 2].map((column) => mean(counts.map((row) => row[column]!)).toFixed(0)).join(', '),
  });
}

export async function run(args: string[]): Promise<void> {
  const options = { games: { type: 'string', default: '200' }, seed: { type: 'string', default: 'review' } } as const;
  const { games, seed } = parseArgs({ args, options }).values;
  if (!/^[1-9]\d*$/.test(games)) throw new Error('--games must be a whole number from 1.');
  const random = puzzle.seededRandom(seed);
  const all = [];
  for (let count = 0; count < WARM_UP_GAMES + Number(games); count++) all.push(await measure(humanGame(MOVES, random)));
  const results = all.slice(WARM_UP_GAMES);

  const reviews = results.map(({ reviewMs }) => reviewMs);
  const solveMs = mean(results.map((result) => result.solveMs));
  const ratios = results.map((result) => result.reviewMs / result.solveMs);
  const ms = (value: number): string => `${value.toFixed(1)} ms`;
  const times = (what: string, ratio: number): void =>
    report({ what, measured: `${ratio.toFixed(1)} times`, target: `at most ${TARGET}`, met: ratio <= TARGET });
  report({
    what: `moves that led away, mean of ${games} games of ${MOVES} moves`,
    measured: mean(results.map(({ mistakes }) => mistakes)).toFixed(1),
  });
  report({ what: 'solving the first board, mean', measured: ms(solveMs) });
  report({
    what: 'review: mean, median, slowest',
    measured: [mean(reviews), median(reviews), percentile(reviews, 1)].map(ms).join(', '),
  });
  times('mean review over mean solve', mean(reviews) / solveMs);
  times('each game’s own ratio, mean', mean(ratios));
  report({ what: 'each game’s own ratio, median', measured: `${median(ratios).toFixed(1)} times` });
  await reportLarge(puzzle.seededRandom(seed));
}
