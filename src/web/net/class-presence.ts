// Whether the child who gave their pictures is still at this tab. A pause, a new tab or another player ends that.
import { signal } from '@preact/signals';
import { openSlot, readText, writeText } from '../platform/local.ts';
import { PRESENCE_KEY } from '../profile/lock.ts';

const STAYS_MS = 10 * 60_000;
const CHECK_MS = 5000;

let touchedAt = Number(readText(PRESENCE_KEY, 'sessionStorage') ?? 0);

export const idleMs = (): number => Math.abs(Date.now() - touchedAt);

export const isPresent = signal(idleMs() < STAYS_MS);

function note(at: number): void {
  touchedAt = at;
  writeText(PRESENCE_KEY, String(at), 'sessionStorage');
  isPresent.value = at > 0;
}

/** For another player than the open one, it holds once the page has loaded as them. */
export function arrive(slot: string): void {
  if (slot === openSlot) note(Date.now());
  else writeText(PRESENCE_KEY, String(Date.now()), 'sessionStorage', slot);
}

export const depart = (): void => note(0);

function check(): void {
  if (isPresent.peek() && idleMs() >= STAYS_MS) depart();
}

/** The touch that wakes a tablet may be the next child's, so the pause is judged first. */
function touched(): void {
  check();
  if (isPresent.peek() && idleMs() > 1000) note(Date.now());
}

// A screen reader may send a click and nothing else.
for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, touched, true);
document.addEventListener('visibilitychange', check);
setInterval(check, CHECK_MS);
