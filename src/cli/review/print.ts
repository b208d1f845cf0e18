import { setImmediate } from 'node:timers/promises';
import { type PlayedGame, type Review, type ReviewProgress, reviewGame } from '../../coach/index.ts';
import { formatSize } from '../../puzzle/index.ts';
import { canSolveOptimally } from '../../solver/index.ts';
import { nodeSolver } from '../../solver/node/index.ts';
import { printLine } from '../output.ts';
import { showProgress, showStatus } from '../solve/progress.ts';
import { type Terms, writeMoves } from '../solve/question.ts';
import { mistakeLister, summaryLines } from './text.ts';

/** A complete review has the first three fields only. */
export function fieldsOf({ moves }: PlayedGame, review: Review, terms: Terms): object {
  const { fewest, atLeast, best, mistakes, unproven, corner } = review;
  return {
    moves: moves.length,
    fewest: fewest ?? null,
    mistakes: mistakes.map(({ index, played, better, within }) => ({
      index,
      played: writeMoves([played], terms),
      better: better ? writeMoves([better], terms) : null,
      ...(within && { within: formatSize(within) }),
    })),
    ...(corner && { corner: { size: formatSize(corner.size), judged: corner.judged } }),
    ...(unproven.length > 0 && { unproven }),
    ...(fewest === undefined && best && { atLeast, bestFound: best.length, solution: writeMoves(best, terms) }),
  };
}

/** `about` holds more fields for the line of JSON. */
export async function printReview(
  game: PlayedGame,
  options: Terms & { json?: boolean; timeLimit?: number },
  about?: object,
): Promise<void> {
  const newLines = mistakeLister(game, options);
  const onTables = showProgress();
  const total = game.moves.length;
  // On a large board, a later proof can replace a judgement.
  const streams = !options.json && canSolveOptimally(game.start);

  function onProgress(progress: ReviewProgress): void {
    if (progress.kind === 'tables') {
      onTables(progress);
      return;
    }
    showStatus('');
    const { unproven } = progress.review;
    // Mistakes are listed in order, so one waits until every move before it is judged.
    if (streams) for (const line of newLines(progress.review, unproven[0])) process.stdout.write(`${line}\n`);
    showStatus(unproven.length < total ? `Checked ${total - unproven.length} of ${total} moves` : 'Searching');
  }

  const host = { now: () => performance.now(), pause: setImmediate };
  const { goal, timeLimit: timeLimitMs } = options;
  const review = await reviewGame(game, { solver: nodeSolver(), host, goal, timeLimitMs, onProgress });
  showStatus('');
  if (options.json) return printLine(JSON.stringify({ ...about, ...fieldsOf(game, review, options) }));
  for (const line of newLines(review)) await printLine(line);
  if (review.mistakes.length > 0) await printLine('');
  for (const line of summaryLines(game, review, options)) await printLine(line);
}
