import { setImmediate } from 'node:timers/promises';
import { type PlayedGame, type Review, type ReviewProgress, reviewGame } from '../../coach/index.ts';
import { formatMoves } from '../../puzzle/index.ts';
import { nodeSolver } from '../../solver/node/index.ts';
import { printLine } from '../output.ts';
import { showTableProgress } from '../solve/table-progress.ts';
import { mistakeLister, summaryLines } from './text.ts';

/** A complete review has the first three fields only. */
function asJson({ moves }: PlayedGame, { fewest, atLeast, best, mistakes, unproven }: Review): string {
  return JSON.stringify({
    moves: moves.length,
    fewest: fewest ?? null,
    mistakes: mistakes.map(({ index, played, better }) => ({ index, played, better: better ?? null })),
    ...(unproven.length > 0 && { unproven }),
    ...(fewest === undefined && best && { atLeast, bestFound: best.length, solution: formatMoves(best) }),
  });
}

/** Rewrites one line of a terminal's standard error. A file or a pipe gets none of it. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export async function printReview(game: PlayedGame, options: { json?: boolean; timeLimit?: number }): Promise<void> {
  const newLines = mistakeLister(game);
  const onTables = showTableProgress();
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
  const review = await reviewGame(game, { solver: nodeSolver(), host, timeLimitMs: options.timeLimit, onProgress });
  showStatus('');
  if (options.json) return printLine(asJson(game, review));
  for (const line of newLines(review)) await printLine(line);
  if (review.mistakes.length > 0) await printLine('');
  for (const line of summaryLines(game, review)) await printLine(line);
}
