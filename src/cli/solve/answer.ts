import { type Board, countSlides, formatBoard, goalBoard } from '../../puzzle/index.ts';
import type { Metric, Solution } from '../../solver/index.ts';
import { counted, describeEffort } from '../effort.ts';
import { describeGoal, type Terms, writeMoves } from './question.ts';

/** What `--json` prints for a solved board. */
export interface Answer {
  readonly board: string;
  readonly solution: string;
  readonly moves: number;
  readonly slides: number;
  readonly optimal: boolean;
  readonly ms: number;
  readonly nodes: number;
  readonly atLeast: number;
  readonly goal?: string;
  readonly solutions?: readonly string[];
  readonly allListed?: boolean;
  readonly steps?: readonly { readonly goal: string; readonly moves: string }[];
}

export function answerOf(board: Board, solution: Solution, terms: Terms): Answer {
  const { moves, optimal, ms, nodes, atLeast, solutions, allListed = false } = solution;
  return {
    board: formatBoard(board),
    solution: writeMoves(moves, terms),
    moves: moves.length,
    slides: countSlides(moves),
    optimal,
    ms: Math.round(ms * 100) / 100,
    nodes,
    atLeast,
    ...(terms.goal && { goal: formatBoard(goalBoard(board, terms.goal)) }),
    ...(solutions && { solutions: solutions.map((each) => writeMoves(each, terms)), allListed }),
  };
}

function summaryOf({ moves, slides, optimal, atLeast, steps }: Answer, metric: Metric): string {
  if (moves === 0) return 'Already solved.';
  const counts =
    metric === 'moves' ? describeEffort(moves, slides) : `${counted(slides, 'slide')} (${counted(moves, 'move')})`;
  if (optimal) return `${counts}, the fewest possible.`;
  if (steps) return `${counts}, by the coach's method.`;
  return `${counts}, the fewest found in the time. At least ${atLeast} are needed.`;
}

function listingOf({ moves, solutions, allListed }: Answer): string {
  if (!solutions || moves === 0) return '';
  if (solutions.length === 0) return 'No solution is proven shortest, so none is listed as such.';
  if (!allListed) return `The list stops at ${counted(solutions.length, 'shortest solution')}, and there may be more.`;
  return solutions.length === 1
    ? 'It is the only shortest solution.'
    : `These ${solutions.length} are the only shortest solutions.`;
}

/** For people. A board from a file gets one line with tabs for each solution, so that the output is a table. */
export function describeAnswer(
  start: Board,
  answer: Answer,
  options: Terms & { readonly metric: Metric; readonly file?: string },
): string {
  const { board, solution, steps = [] } = answer;
  const stepLines = steps.map(({ goal, moves }, index) => `${String(index + 1).padStart(3)}. ${goal}\n     ${moves}`);
  const solutions = answer.solutions?.length ? answer.solutions : [solution];
  const summary = `${summaryOf(answer, options.metric)} ${listingOf(answer)}`.trim();
  const goal = `Goal: ${describeGoal(start, options.goal)}`;
  const lines =
    options.file === undefined
      ? [...stepLines, ...solutions, summary, goal]
      : [...solutions.map((each) => [board, each, summary, goal].join('\t')), ...stepLines];
  return lines.filter((line) => line !== '').join('\n');
}
