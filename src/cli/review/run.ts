import { formatBoard } from '../../puzzle/index.ts';
import { isLink, type LinkedSolve, type Replays, readReplays } from '../../reading/index.ts';
import { formatTime } from '../../scoring/index.ts';
import { CommandError, EXIT_NO, EXIT_USAGE, printNote } from '../errors.ts';
import { printLine } from '../output.ts';
import { gameArguments, goalArgument, type Played, shortfallOf, type Terms, writeMoves } from '../solve/question.ts';
import { printReview } from './print.ts';

export interface ReviewFlags {
  readonly json?: boolean;
  readonly timeLimit?: number;
  readonly goal?: string;
  readonly gapMoves?: boolean;
}

function noteIfUnsolved(game: Played, terms: Terms): void {
  const shortfall = shortfallOf(game, terms);
  if (!shortfall) return;
  printNote(`These moves do not solve the board: they leave ${shortfall.end}`);
  if (shortfall.advice) printNote(shortfall.advice);
  process.exitCode = EXIT_NO;
}

export async function reviewMoves(boardText: string, movesText: string, flags: ReviewFlags): Promise<void> {
  const options = { ...flags, goal: goalArgument(flags.goal) };
  const game = gameArguments(boardText, movesText, options);
  await printReview(game, options);
  noteIfUnsolved(game, options);
}

function heading({ recording, timeMs }: LinkedSolve, index: number, { kind, solves }: Replays): string {
  const place = solves.length > 1 ? `Solve ${index + 1} of ${solves.length} in the ${kind}` : 'Board';
  const pace = timeMs
    ? `, in ${formatTime(timeMs, 3)} at ${((recording.moves.length * 1000) / timeMs).toFixed(1)} moves a second`
    : '';
  return `${index > 0 ? '\n' : ''}${place}: ${formatBoard(recording.start)}${pace}\n`;
}

export async function reviewLink(text: string, flags: ReviewFlags): Promise<void> {
  const replays = readReplays(text);
  if (!replays) {
    const problem = isLink(text) ? 'That link holds no moves' : "missing required argument 'moves'";
    throw new CommandError(`${problem}. Give a board and its moves, or a replay link.`, EXIT_USAGE);
  }
  const options = { ...flags, goal: goalArgument(flags.goal) };
  for (const [index, solve] of replays.solves.entries()) {
    const { recording, timed, timeMs } = solve;
    if (!options.json) await printLine(heading(solve, index, replays));
    await printReview(recording, options, {
      board: formatBoard(recording.start),
      played: writeMoves(recording.moves, options),
      timeMs: timeMs ?? null,
      times: timed ? recording.times : null,
    });
    noteIfUnsolved(recording, options);
  }
}
