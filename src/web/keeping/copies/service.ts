// Keeps the copies of this browser's players in step, in the gaps between moves.

import { effect, signal } from '@preact/signals';
import { type CopyIndex, LEAVING_COPY } from '../../../api/copies/client.ts';
import { MAX_COOKIES } from '../../../api/copies/limits.ts';
import { ApiError } from '../../../api/index.ts';
import { wordsReady } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/devices.ts';
import { outbox } from '../../net/server.ts';
import { whenStill } from '../../platform/drawing.ts';
import { nextTask } from '../../platform/next-task.ts';
import { copyIsKept } from '../../platform/persistence.ts';
import { route } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { playAs } from '../../profile/switch.ts';
import { pageSlot } from '../../store/define.ts';
import { copiedArchives, copy } from '../../store/kept/copy.ts';
import { hasWork } from '../../store/registry.ts';
import { slotsIn } from '../../store/slots.ts';
import { lastWrite, openStores, type Stores } from '../../store/stores.ts';
import { toast } from '../../ui/toast.tsx';
import { copyHost } from './host.ts';
import { hasCode, startCopy, syncArchives, syncCopy } from './player-copy.ts';
import { storesSource } from './sources.ts';
import { hasUnsent } from './sync.ts';

/** Changes that come this close together are sent together. */
const GATHER_MS = 500;
const POLL_MS = 30_000;

/** How the latest sync of the page's player went. Missing until one has ended. */
export const lastSync = signal<{ index?: CopyIndex; error?: unknown } | undefined>(undefined);

const everyone = (): Stores[] => slotsIn(browserStorage).map((slot) => openStores(browserStorage, slot));
const leaving = (): string[] => outbox.waiting(LEAVING_COPY).map(({ id }) => id);

/** The tokens whose cookies need no setting. Missing until the server has said. */
let inCookies: Set<string> | undefined;
let restUntil = 0;
let running: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Brings back the players whom the cookies name, and storage has lost. */
async function readCookies(): Promise<Set<string>> {
  const known = (): (string | undefined)[] => [
    ...leaving(),
    ...everyone().map((stores) => stores.of(copy).fresh()?.token),
  ];
  const before = known();
  const { devices } = await copyHost.connect('').remembered();
  const lost = devices.filter(({ token }) => ![...before, ...known()].includes(token));
  const slots = lost.length > 0 ? await (await import('./arrive.ts')).recover(lost) : [];
  if (slots.includes(pageSlot())) await playAs(pageSlot(), location.hash || undefined);
  if (slots.length > 0) void wordsReady().then(() => toast(text.back));
  // Each visit renews the cookie of the player who is here.
  return new Set(devices.map(({ token }) => token).filter((token) => token !== copy.value?.token));
}

/** Other players, locked ones too, only send what they left unsent. Nothing of theirs reaches the page. */
async function syncPlayer(stores: Stores): Promise<void> {
  const isOpen = stores.slot === pageSlot();
  if (!stores.of(copy).fresh() && !(hasWork(stores) && startCopy(stores))) return;
  const own = stores.of(copy).fresh()!;
  if (own.ended) return;
  // Where the cookies are full, only the player who is here takes another's place.
  const needsCookie = inCookies && !inCookies.has(own.token) && (isOpen || inCookies.size < MAX_COOKIES - 1);
  if (!isOpen && !needsCookie && !(await hasUnsent(storesSource(stores, own.key), own))) return;
  // The stores and the cookie come first, so that an archive which does not fit costs neither.
  const index = await syncCopy(copyHost, stores);
  if (needsCookie) {
    await copyHost.connect(own.token).remember(own.key);
    inCookies!.add(own.token);
  }
  if (!isOpen) return;
  lastSync.value = { index, error: lastSync.peek()?.error };
  if (Object.keys(copiedArchives.value).length > 0) {
    await syncArchives(copyHost, stores, index, (await import('../archives.ts')).ARCHIVES);
  }
  lastSync.value = { index };
}

async function syncAll(players: readonly Stores[]): Promise<void> {
  try {
    inCookies ??= await readCookies();
  } catch {
    // The next round asks again.
  }
  for (const stores of players) {
    if (performance.now() < restUntil) return;
    try {
      await syncPlayer(stores);
    } catch (error) {
      if (stores.slot === pageSlot()) lastSync.value = { index: lastSync.peek()?.index, error };
      if (error instanceof ApiError) restUntil = performance.now() + error.retryAfterMs;
      if (hasCode(error, 'copies-off')) restUntil = Infinity;
    }
    await nextTask();
  }
}

/** Settles once the page's player has had a sync that began after the call. It never rejects. */
export function syncNow({ others = false } = {}): Promise<void> {
  clearTimeout(timer);
  const players = (): Stores[] =>
    everyone()
      .filter(({ slot }) => others || slot === pageSlot())
      .sort((a, b) => Number(b.slot === pageSlot()) - Number(a.slot === pageSlot()));
  running = running.then(() => syncAll(players()));
  return running;
}

function syncSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(whenStill, GATHER_MS, syncNow);
}

export function keepCopies(): void {
  void syncNow({ others: true });
  effect(() => {
    void [lastWrite.value, route.value];
    syncSoon();
  });
  effect(() => {
    copyIsKept.value = !copy.value?.ended && !hasCode(lastSync.value?.error, 'copies-off', 'no-copy-space');
  });
  addEventListener('online', () => syncNow({ others: true }));
  document.addEventListener('visibilitychange', () => syncNow());
  setInterval(() => document.hidden || syncSoon(), POLL_MS);
}
