import { type Board, countSlides, formatBoard, formatMoves } from '../../puzzle/index.ts';
import type { Solution } from '../../solver/index.ts';
import { describeEffort } from '../effort.ts';

/** What `--json` prints for a solved board. */
export interface Answer {
  readonly board: string;
  readonly solution: string;
  readonly moves: number;
  readonly slides: number;
  readonly optimal: boolean;
  readonly ms: number;
  readonly nodes: number;
  readonly steps?: readonly { readonly goal: string; readonly moves: string }[];
}

export function answerOf(board: Board, { moves, optimal, ms, nodes }: Solution): Answer {
  return {
    board: formatBoard(board),
    solution: formatMoves(moves),
    moves: moves.length,
    slides: countSlides(moves),
    optimal,
    ms: Math.round(ms * 100) / 100,
    nodes,
  };
}

function summaryOf({ moves, slides, optimal, steps }: Answer): string {
  if (moves === 0) return 'Already solved.';
  const counts = describeEffort(moves, slides);
  if (optimal) return `${counts}, the fewest possible.`;
  return steps ? `${counts}, by the coach's method.` : `${counts}, the fewest found in the time.`;
}

/** For people. A board from a file gets one line with tabs, so that the output is a table. */
export function describeAnswer(answer: Answer, isFromFile: boolean): string {
  const { board, solution, steps = [] } = answer;
  const stepLines = steps.map(({ goal, moves }, index) => `${String(index + 1).padStart(3)}. ${goal}\n     ${moves}`);
  const lines = isFromFile
    ? [[board, solution, summaryOf(answer)].join('\t'), ...stepLines]
    : [...stepLines, solution, summaryOf(answer)];
  return lines.filter((line) => line !== '').join('\n');
}
