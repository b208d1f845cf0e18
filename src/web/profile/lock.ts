// A pupil's profile opens only in the tab where they entered their picture password, and only while they keep playing.
import { effect } from '@preact/signals';
import type { TextStorage } from '../platform/storage.ts';
import { seats, turnEnded } from '../store/kept/classes.ts';
import { fullKey } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';

const STAYS_MS = 10 * 60_000;
const CHECK_MS = 5000;

/** In the tab's own storage: when the pupil last touched it. */
const touchKey = (slot: string): string => fullKey('class-touched', slot);
const noteTouch = ({ tab }: TextStorage, slot: string): void => void tab.write(touchKey(slot), String(Date.now()));

/** By the system clock, because time that the device slept counts. */
export const idleMs = ({ tab }: TextStorage, slot: string): number =>
  Math.abs(Date.now() - Number(tab.read(touchKey(slot)) ?? 0));

export const isPupil = (storage: TextStorage, slot: string): boolean =>
  Object.keys(openStores(storage, slot).of(seats).fresh()).length > 0;

export const isLocked = (storage: TextStorage, slot: string): boolean =>
  isPupil(storage, slot) && (idleMs(storage, slot) >= STAYS_MS || openStores(storage, slot).of(turnEnded).fresh());

/** The pupil must enter their picture password again, in every tab. */
export function lock(storage: TextStorage, slot: string): void {
  storage.tab.remove(touchKey(slot));
  if (isPupil(storage, slot)) setTurnEnded(storage, slot, true);
}

/** Only for `pupils.ts`, once the picture password has been checked. */
export function unlock(storage: TextStorage, slot: string): void {
  noteTouch(storage, slot);
  setTurnEnded(storage, slot, false);
}

function setTurnEnded(storage: TextStorage, slot: string, ended: boolean): void {
  openStores(storage, slot)
    .of(turnEnded)
    .update(() => ended);
}

/** Loads the page afresh whenever its player becomes locked or unlocked, so that nothing of theirs stays in memory. */
export function watchLock(storage: TextStorage, slot: string): void {
  const stores = openStores(storage, slot);
  const wasLocked = isLocked(storage, slot);
  let isReloading = false;
  if (wasLocked) storage.tab.remove(touchKey(slot));

  function reloadIfChanged(): boolean {
    if (isReloading || isLocked(storage, slot) === wasLocked) return isReloading;
    isReloading = true;
    // A slow network can keep the old page up for a while.
    document.body.replaceChildren();
    location.reload();
    return true;
  }

  /** The touch that wakes a tablet may be the next child's, so the pause is judged first. */
  function touched(event: Event): void {
    if (Object.keys(stores.of(seats).value).length === 0) return;
    if (reloadIfChanged()) event.stopImmediatePropagation();
    else if (!wasLocked && idleMs(storage, slot) > 1000) noteTouch(storage, slot);
  }

  // A screen reader may send a click and nothing else.
  for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, touched, true);
  document.addEventListener('visibilitychange', reloadIfChanged);
  setInterval(reloadIfChanged, CHECK_MS);
  effect(() => {
    void [stores.of(seats).value, stores.of(turnEnded).value];
    // Whoever made the change may have more to write, or an address to go to.
    setTimeout(reloadIfChanged);
  });
}
