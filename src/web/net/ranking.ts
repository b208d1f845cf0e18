// The ranked client, on this browser's storage, network and clock.
import { computed, signal } from '@preact/signals';
import type { Display, Fetch } from '../../api/index.ts';
import { type OutboxItem, openOutbox } from '../../api/outbox.ts';
import type { DailyStart, Identity } from '../../api/ranked/device.ts';
import { createRankedClient, type Deal as DealOr, type Obstacle } from '../../api/ranked/ranked.ts';
import { resultItem } from '../../api/ranked/results.ts';
import { formatSize, type Size } from '../../puzzle/index.ts';
import { isRankedSize } from '../../scoring/index.ts';
import { openSlot, readText, slots } from '../platform/local.ts';
import { intact, isRecord, type Named, stored } from '../platform/stored.ts';
import { noteDelivery } from './deliveries.ts';

export type { Ticket } from '../../api/ranked/ranked.ts';
export type WhyPractice = Obstacle | 'size' | 'no-server';
export type Deal = DealOr<WhyPractice>;

const PATIENCE_MS = 10_000;
/** After this long, a practice game is better than more waiting. */
const PROMPT_MS = 1200;
const SCORES_FRESH_MS = 30_000;

const storedRecord = <T>(key: string, textField: string): Named<T | null> =>
  stored<T | null>(key, {
    version: 1,
    initial: null,
    read(data) {
      intact(data === null || (isRecord(data) && typeof data[textField] === 'string'));
      return data as T | null;
    },
  });

export const player = storedRecord<Identity>('player', 'token');

/** Changes when this device's player is created, erased or switched. */
export const playerId = computed(() => player.value?.token);

/** Whether someone else who uses this browser has a ranked player whose token holds this text. */
const othersHold = (token = 'token'): boolean =>
  slots().some((slot) => slot !== openSlot && readText('player', 'localStorage', slot)?.includes(token));

/** False on a static host. A site whose web server passes on only the API shows itself by a stored player. */
export const hasServer: boolean =
  'server' in document.documentElement.dataset || import.meta.env.DEV || player.value !== null || othersHold();

/** Rises whenever the scores may have changed, so that whatever shows them loads again. */
export const scoresChanged = signal(0);
export const reloadScores = (): void => void scoresChanged.value++;

export const fetchUntil =
  (deadline?: AbortSignal): Fetch =>
  (url, init) =>
    fetch(url, { ...init, signal: deadline ?? AbortSignal.timeout(PATIENCE_MS) });

const host = {
  // The API stands beside the page, so that both work under a sub-path.
  server: '.',
  fetch: fetchUntil(),
  sleep: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
  random: Math.random,
};

export const outbox = openOutbox({
  ...host,
  now: () => performance.now(),
  items: stored<readonly OutboxItem[]>('outbox', {
    version: 2,
    initial: [],
    read(data, version) {
      intact(Array.isArray(data) && data.every((item) => isRecord(item) && isRecord(item.request ?? item.log)));
      return version > 1 ? data : data.map(({ attemptId, token, log }) => resultItem(attemptId, token, log));
    },
  }),
});

export const ranked = createRankedClient({
  ...host,
  player,
  dailyStart: storedRecord<DailyStart>('daily-start', 'key'),
  outbox,
  now: () => Date.now(),
  onDelivery(delivery, { id: attemptId, token }) {
    noteDelivery(attemptId, delivery, othersHold(token));
    if (delivery.state !== 'kept') reloadScores();
  },
});

export const { stillRanks, submit: submitResult } = ranked;

/** Never rejects, and settles promptly: with a board, or the reason for a practice game. */
export async function requestRankedBoard(request: { size: Size; daily: boolean; display: Display }): Promise<Deal> {
  const size = formatSize(request.size);
  if (!hasServer) return { whyPractice: 'no-server' };
  if (!isRankedSize(size)) return { whyPractice: 'size' };
  // The daily board has no practice game to fall back on.
  const deal = await ranked.start({ ...request, size }, request.daily ? PATIENCE_MS : PROMPT_MS);
  reloadScores();
  return deal;
}

function catchUp(): void {
  void outbox.send();
  if (!document.hidden) reloadScores();
}

addEventListener('online', catchUp);
document.addEventListener('visibilitychange', catchUp);
setInterval(catchUp, SCORES_FRESH_MS);
void outbox.send();
