import type { Attempt, Display, Input, StartRequest } from '../../api/index.ts';
import type { Recording } from '../../game/index.ts';
import { type Board, formatMoves, formatSize, parseBoard, type Size } from '../../puzzle/index.ts';
import { isRankedSize } from '../../scoring/index.ts';

import { awaitsRanking, postResult, sendResults } from './outbox.ts';
import { asPlayer, PATIENCE_MS, player } from './player.ts';

/** The server's receipt for a board that it drew. */
export interface Ticket {
  readonly attemptId: string;
  /** The UTC day, as 2030-01-31, of a daily board. */
  readonly daily?: string;
}

/** After this long, a practice game is better than more waiting. */
const PROMPT_MS = 1200;

async function startAttempt(request: StartRequest, deadline: AbortSignal): Promise<Attempt | undefined> {
  await sendResults();
  return awaitsRanking() || deadline.aborted ? undefined : asPlayer((client) => client.start(request), deadline);
}

/** Never rejects, and settles promptly: with nothing where the size does not rank or the server does not answer. */
export async function requestRankedBoard(request: {
  size: Size;
  daily: boolean;
  display: Display;
}): Promise<{ board: Board; ticket?: Ticket } | undefined> {
  const size = formatSize(request.size);
  if (!isRankedSize(size)) return undefined;
  // The daily board has no practice game to fall back on, and giving up may waste the one ranked try.
  const deadline = AbortSignal.timeout(request.daily ? PATIENCE_MS : PROMPT_MS);
  const timeUp = new Promise<undefined>((resolve) => deadline.addEventListener('abort', () => resolve(undefined)));
  try {
    const attempt = await Promise.race([startAttempt({ ...request, size }, deadline), timeUp]);
    if (!attempt) return undefined;
    const ticket = { attemptId: attempt.id, daily: attempt.day ?? undefined };
    return { board: parseBoard(attempt.board), ticket: attempt.ranked ? ticket : undefined };
  } catch {
    return undefined;
  }
}

export function submitResult(
  { attemptId }: Ticket,
  { moves, times }: Recording,
  played: { display: Display; input: Input },
): void {
  const log = { moves: formatMoves(moves), times: [...times], ...played };
  postResult({ attemptId, token: player.value?.token, log, solvedAt: Date.now() });
}
