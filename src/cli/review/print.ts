import { setImmediate } from 'node:timers/promises';
import type { PlayedGame, Review, ReviewProgress } from '../../coach/index.ts';
import { reviewToGoal } from '../../library/review.ts';
import { nodeSolver } from '../../solver/node/index.ts';
import { printLine } from '../output.ts';
import { showProgress, showStatus } from '../solve/progress.ts';
import { type Terms, writeMoves } from '../solve/question.ts';
import { mistakeLister, summaryLines } from './text.ts';

/** A complete review has the first three fields only. */
function fieldsOf({ moves }: PlayedGame, { fewest, atLeast, best, mistakes, unproven }: Review, terms: Terms): object {
  return {
    moves: moves.length,
    fewest: fewest ?? null,
    mistakes: mistakes.map(({ index, played, better }) => ({
      index,
      played: writeMoves([played], terms),
      better: better ? writeMoves([better], terms) : null,
    })),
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

  function onProgress(progress: ReviewProgress): void {
    if (progress.kind === 'tables') {
      onTables(progress);
      return;
    }
    showStatus('');
    const { unproven } = progress.review;
    // Mistakes are listed in order, so one waits until every move before it is judged.
    if (!options.json) for (const line of newLines(progress.review, unproven[0])) process.stdout.write(`${line}\n`);
    showStatus(unproven.length < total ? `Checked ${total - unproven.length} of ${total} moves` : 'Searching');
  }

  const host = { now: () => performance.now(), pause: setImmediate };
  const { goal, timeLimit: timeLimitMs } = options;
  const review = await reviewToGoal(game, { solver: nodeSolver(), host, goal, timeLimitMs, onProgress });
  showStatus('');
  if (options.json) return printLine(JSON.stringify({ ...about, ...fieldsOf(game, review, options) }));
  for (const line of newLines(review)) await printLine(line);
  if (review.mistakes.length > 0) await printLine('');
  for (const line of summaryLines(game, review, options)) await printLine(line);
}
