// A review in words. Moves are numbered from 1 here, as people count them.
import { type PlayedGame, type Review, splitName, splitsOf, tileMovedBy } from '../../coach/index.ts';
import { applyMoves, type Direction, formatBoard, formatSize, goalBoard, isSolved } from '../../puzzle/index.ts';
import { canSolveOptimally } from '../../solver/index.ts';
import { counted } from '../effort.ts';
import { describeGoal, type Terms, writeMoves } from '../solve/question.ts';

const WAY = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;
const BARS = '▁▂▃▄▅▆▇█';
const CHART_WIDTH = 76;

const movesText = (count: number): string => counted(count, 'move');
const row = (move: string, played: string, better: string, board: string): string =>
  `${move.padStart(5)}  ${played.padEnd(12)}  ${better.padEnd(12)}  ${board}`;

/** Returns a function that words the mistakes before a move that it has not worded yet, under a heading. */
export function mistakeLister(
  { start, moves }: PlayedGame,
  terms: Terms,
): (review: Review, before?: number) => string[] {
  let board = start;
  let reached = 0;
  let listed = 0;
  const named = (move: Direction): string => `${writeMoves([move], terms)} (${tileMovedBy(board, move)} ${WAY[move]})`;
  return ({ mistakes }, before = Infinity) =>
    mistakes
      .slice(listed)
      .filter(({ index }) => index < before)
      .flatMap(({ index, played, better, within }) => {
        board = applyMoves(board, moves.slice(reached, index));
        reached = index;
        const line = row(
          `${within ? '*' : ''}${index + 1}`,
          named(played),
          better ? named(better) : 'stop',
          formatBoard(board),
        );
        return listed++ === 0 ? [row('Move', 'Led away', 'Better', 'Board before it'), line] : [line];
      });
}

/** A bar for each position, or for the highest of several. */
function chart(distances: Review['distances']): string[] {
  const highest = distances.reduce<number>((most, distance) => Math.max(most, distance ?? 0), 0);
  if (highest === 0) return [];
  const each = Math.ceil(distances.length / CHART_WIDTH);
  let bars = '';
  for (let first = 0; first < distances.length; first += each) {
    const most = Math.max(...distances.slice(first, first + each).map((distance) => distance ?? Infinity));
    bars += most === Infinity ? '?' : BARS[Math.round((most / highest) * (BARS.length - 1))];
  }
  return [`Distance to the goal, from 0 to ${highest}${each > 1 ? `, ${each} moves to a bar` : ''}:`, bars, ''];
}

function splitLines(game: PlayedGame): string[] {
  const splits = splitsOf(game);
  const lines = splits.map((split) => `  ${splitName(split).padEnd(24)}${movesText(split.to - split.from)}`);
  return lines.length > 0 ? ['Step by step:', ...lines, ''] : [];
}

/** Writes the indices 0, 1, 2, 6 as "1-3, 7". */
function ranges(indices: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const index of indices) {
    const last = runs.at(-1);
    if (last?.[1] === index) last[1]++;
    else runs.push([index + 1, index + 1]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

function comparison({ fewest, atLeast, best = [] }: Review, terms: Terms): string {
  const way = best.length > 0 ? `: ${writeMoves(best, terms)}` : '.';
  if (fewest !== undefined) return `The fewest possible is ${fewest}${way}`;
  return `The fewest possible is not proven: it is at least ${atLeast}, and the best found is ${best.length}${way}`;
}

export function summaryLines(game: PlayedGame, review: Review, terms: Terms): string[] {
  const { mistakes, unproven, distances, corner } = review;
  const count = `${unproven.length > 0 ? 'at least ' : ''}${mistakes.length}`;
  const isLarge = !canSolveOptimally(game.start);
  // The steps' names are those of the usual goal.
  const splits = isLarge && isSolved(goalBoard(game.start, terms.goal)) ? splitLines(game) : [];
  const open = isLarge
    ? `Not judged, as on a board this large only moves near the end can be: ${ranges(unproven)}.`
    : `Not proven in time, and so not judged: ${ranges(unproven)}. Try a longer --time-limit.`;
  return [
    ...(isLarge ? splits : chart(distances)),
    `Played ${movesText(game.moves.length)}, of which ${count} led away.`,
    ...(unproven.length > 0 ? [open] : []),
    ...(corner
      ? [`* Judged only against ways that stay in the last ${formatSize(corner.size)}: ${ranges(corner.judged)}.`]
      : []),
    comparison(review, terms),
    ...(terms.goal ? [`Goal: ${describeGoal(game.start, terms.goal)}`] : []),
  ];
}
