// The way to the server: whether there is one, and the outbox for what must reach it.
import type { Fetch } from '../../api/index.ts';
import { openOutbox } from '../../api/outbox.ts';
import { outboxItems } from '../store/kept/outbox.ts';

const PATIENCE_MS = 10_000;
/** Browsers let requests outlive the page only while all their bodies together stay under 64 KB. */
const KEEPALIVE_LENGTH = 30_000;

/** False on a static host. */
export const hasServer: boolean = 'server' in document.documentElement.dataset || import.meta.env.DEV;

export const fetchWithin =
  (ms = PATIENCE_MS): Fetch =>
  (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(ms) });

export const host = {
  // The API stands beside the page, so that both work under a sub-path.
  server: '.',
  fetch: fetchWithin(),
  sleep: (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms)),
  random: Math.random,
};

export const outbox = openOutbox({
  ...host,
  fetch: (url, init) => {
    const keepalive = (init.body?.length ?? 0) < KEEPALIVE_LENGTH;
    return fetch(url, { ...init, keepalive, signal: AbortSignal.timeout(PATIENCE_MS) });
  },
  now: () => performance.now(),
  items: outboxItems,
});

/** Call it once all listeners are in place. */
export function startOutbox(): void {
  addEventListener('online', outbox.send);
  document.addEventListener('visibilitychange', outbox.send);
  void outbox.send();
}
