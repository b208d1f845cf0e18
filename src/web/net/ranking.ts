// The ranked client, on this browser's storage, network and clock.
import { computed, signal } from '@preact/signals';
import type { Display } from '../../api/index.ts';
import { createRankedClient, type Deal as DealOr, type Obstacle } from '../../api/ranked/ranked.ts';
import { formatSize, type Size } from '../../puzzle/index.ts';
import { isRankedSize } from '../../scoring/index.ts';
import { accountIn } from '../profile/account.ts';
import { accounts } from '../store/kept/account.ts';
import { dailyStart } from '../store/kept/ranked.ts';
import { noteDelivery } from './deliveries.ts';
import { hasServer, host, outbox } from './server.ts';

export type { Ticket } from '../../api/ranked/ranked.ts';
export type WhyPractice = Obstacle | 'size' | 'no-server';
export type Deal = DealOr<WhyPractice>;

const DAILY_PATIENCE_MS = 10_000;
/** After this long, a practice game is better than more waiting. */
const PROMPT_MS = 1200;
const SCORES_FRESH_MS = 30_000;

/** The account that this page's player has on the server, if any. */
export const identity = accountIn(accounts);

/** Changes when that account is created, erased or switched. */
export const ownToken = computed(() => identity.value?.token);

/** Rises whenever the scores may have changed, so that whatever shows them loads again. */
export const scoresChanged = signal(0);
export const reloadScores = (): void => void scoresChanged.value++;

export const ranked = createRankedClient({
  ...host,
  player: identity,
  dailyStart,
  outbox,
  now: () => Date.now(),
  onDelivery(delivery, { id: attemptId, token }) {
    noteDelivery(attemptId, delivery, token !== ownToken.peek());
    if (delivery.state !== 'kept') reloadScores();
  },
});

/** Never rejects, and settles promptly: with a board, or the reason for a practice game. */
export async function requestRankedBoard(request: { size: Size; daily: boolean; display: Display }): Promise<Deal> {
  const size = formatSize(request.size);
  if (!hasServer) return { whyPractice: 'no-server' };
  if (!isRankedSize(size)) return { whyPractice: 'size' };
  // The daily board has no practice game to fall back on.
  const deal = await ranked.start({ ...request, size }, request.daily ? DAILY_PATIENCE_MS : PROMPT_MS);
  reloadScores();
  return deal;
}

export function keepScoresFresh(): void {
  const refresh = (): void => void (document.hidden || reloadScores());
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', refresh);
  setInterval(refresh, SCORES_FRESH_MS);
}
