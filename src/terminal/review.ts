import { setImmediate } from 'node:timers/promises';
import { methodSteps, type PlayedGame, type Review, reviewGame, tileMovedBy } from '../coach/index.ts';
import { verdictOn } from '../coach/review/verdict.ts';
import { applyMoves, formatBoard, formatMoves } from '../puzzle/index.ts';
import { canSolveOptimally } from '../solver/index.ts';
import { nodeSolver } from '../solver/node/index.ts';
import text from '../words/compiled/terminal.ts';
import type { Page } from './face.ts';
import { note } from './note.ts';

/** `shuffle review` waits longer, and says how far it has got. */
const PROOF_LIMIT_MS = 10_000;

export const reviewCommand = ({ start, moves }: PlayedGame): string =>
  text.review.command({ command: `shuffle review "${formatBoard(start)}" ${formatMoves(moves)}` });

/** How a won game compares. */
export async function verdictOf({ start, moves }: PlayedGame, signal: AbortSignal): Promise<string> {
  const yardstick = canSolveOptimally(start)
    ? { fewest: (await nodeSolver().solve(start, { signal })).moves.length }
    : { coach: methodSteps(start).flatMap((step) => step.moves).length };
  return verdictOn(moves.length, yardstick);
}

function summary({ start, moves }: PlayedGame, { fewest, best, mistakes, unproven }: Review): Page {
  const { review } = text;
  const [made, count] = [{ moves: moves.length }, mistakes.length];
  const whole = canSolveOptimally(start) && unproven.length === 0;
  const lengths =
    fewest === undefined
      ? best && review.bestFound({ ...made, best: best.length })
      : review.fewest({ ...made, fewest });
  const verdict = whole ? review.mistakes({ count }) : review.someMistakes({ count }).trim();
  return {
    board: start,
    notes: [...(lengths ? [note(lengths, 'hint')] : []), note(verdict, whole && !count ? 'good' : 'normal')],
  };
}

/** A summary on the start board, and then the position before each move that led away. */
export async function reviewPages(game: PlayedGame, signal?: AbortSignal): Promise<Page[]> {
  const host = { now: () => performance.now(), pause: setImmediate };
  const timeLimitMs = canSolveOptimally(game.start) ? PROOF_LIMIT_MS : undefined;
  const review = await reviewGame(game, { solver: nodeSolver(), host, signal, timeLimitMs });
  let [board, reached] = [game.start, 0];
  const detours = review.mistakes.map(({ index, played, better, within }, number, all): Page => {
    board = applyMoves(board, game.moves.slice(reached, index));
    reached = index;
    const tile = better && tileMovedBy(board, better);
    return {
      board,
      lit: tile ? { tiles: [tile], cells: [board.gap] } : undefined,
      notes: [
        note(text.review.place({ number: number + 1, count: all.length, move: index + 1 }), 'hint'),
        note(text.review.played({ tile: tileMovedBy(board, played), direction: played })),
        note(better && tile ? text.review.better({ tile, direction: better }) : text.review.wasInOrder, 'good'),
        ...(within ? [note(text.review.within(within), 'quiet')] : []),
      ],
    };
  });
  return [summary(game, review), ...detours];
}
