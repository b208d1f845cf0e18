import { computed } from '@preact/signals';
import type { Attempt, AttemptState, Display, Input, StartRequest } from '../../api/index.ts';
import type { Recording } from '../../game/index.ts';
import { type Board, formatMoves, formatSize, parseBoard, type Size } from '../../puzzle/index.ts';
import { isRankedSize } from '../../scoring/index.ts';

import { awaitsRanking, postResult, sendResults } from './outbox.ts';
import { asPlayer, codeOf, connect, PATIENCE_MS, player } from './player.ts';

/** The server's receipt for a board that it drew. */
export interface Ticket {
  readonly attemptId: string;
  /** The UTC day, as 2030-01-31, of a daily board. */
  readonly daily?: string;
  /** Of the player who started it. An earlier release's tickets lack it. */
  readonly token?: string;
}

export type WhyPractice =
  'size' | 'no-server' | 'unreachable' | 'slow' | 'result-waiting' | 'daily-used' | 'rate-limited';

/** Only a used daily try comes with a board and no ticket. */
export type Deal =
  | { readonly board: Board; readonly ticket: Ticket; readonly whyPractice?: undefined }
  | { readonly board?: Board; readonly ticket?: undefined; readonly whyPractice: WhyPractice };

/** False on a static host. A site whose web server passes on only the API shows itself by a stored player. */
export const hasServer: boolean =
  'server' in document.documentElement.dataset || import.meta.env.DEV || player.value !== null;

/** Changes when this device's player is created, erased or switched. */
export const playerId = computed(() => player.value?.id);

/** After this long, a practice game is better than more waiting. */
const PROMPT_MS = 1200;

async function startAttempt(request: StartRequest, deadline: AbortSignal): Promise<Attempt | undefined> {
  await sendResults();
  return awaitsRanking() || deadline.aborted ? undefined : asPlayer((client) => client.start(request), deadline);
}

/** Never rejects, and settles promptly: with a board, or the reason for a practice game. */
export async function requestRankedBoard(request: { size: Size; daily: boolean; display: Display }): Promise<Deal> {
  const size = formatSize(request.size);
  if (!isRankedSize(size)) return { whyPractice: 'size' };
  // The daily board has no practice game to fall back on, and giving up may waste the one ranked try.
  const deadline = AbortSignal.timeout(request.daily ? PATIENCE_MS : PROMPT_MS);
  const timeUp = new Promise<undefined>((resolve) => deadline.addEventListener('abort', () => resolve(undefined)));
  try {
    const attempt = await Promise.race([startAttempt({ ...request, size, keepOthers: true }, deadline), timeUp]);
    if (!attempt) return { whyPractice: deadline.aborted ? 'slow' : 'result-waiting' };
    const ticket = { attemptId: attempt.id, daily: attempt.day ?? undefined, token: player.value?.token };
    const board = parseBoard(attempt.board);
    return attempt.ranked ? { board, ticket } : { board, whyPractice: 'daily-used' };
  } catch (error) {
    return { whyPractice: codeOf(error) === 'rate-limited' ? 'rate-limited' : 'unreachable' };
  }
}

/** Whether the server would still take a result for this ticket, or undefined if it cannot be asked. */
export const stillRanks = ({ attemptId, token = player.value?.token }: Ticket): Promise<boolean | undefined> =>
  connect(token)
    .get<AttemptState>(`/attempts/${attemptId}/state`)
    .then(
      ({ state }) => state === 'open',
      (error) => (codeOf(error) === 'unauthorized' ? false : undefined),
    );

export function submitResult(
  { attemptId, token = player.value?.token }: Ticket,
  { moves, times }: Recording,
  played: { display: Display; input: Input },
): void {
  const log = { moves: formatMoves(moves), times: [...times], ...played };
  postResult({ attemptId, token, log, solvedAt: Date.now() });
}
