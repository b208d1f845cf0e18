// Runs for the life of the page, in a browser where someone is in a class.
import { effect } from '@preact/signals';
import { openSlot } from '../platform/local.ts';
import { navigate, type Route, route } from '../platform/router.ts';
import { allSeats } from '../profile/seats.ts';
import { isPresent } from './class-presence.ts';
import { sendKept } from './class-progress.ts';

const RETRY_MS = 30_000;

let wasPresent = true;

/** Where pupils take turns, a child's lessons and album open only to their pictures, and the first screen asks too. */
function guard({ view, params }: Route, hasJustGone: boolean): void {
  const all = allSeats();
  const own = all.find(({ slot }) => slot === openSlot);
  if (!own || all.every(({ slot }) => slot === openSlot)) return;
  const isHome = view === 'play' && Object.keys(params).length === 0;
  if (view === 'learn' || view === 'album' || params.group === own.classId || (isHome && hasJustGone)) {
    navigate('class', { id: own.classId }, { replace: true });
  }
}

effect(() => {
  const [place, hasJustGone] = [route.value, wasPresent];
  wasPresent = isPresent.value;
  if (!wasPresent) queueMicrotask(() => guard(place, hasJustGone));
});
addEventListener('online', sendKept);
document.addEventListener('visibilitychange', sendKept);
setInterval(sendKept, RETRY_MS);
sendKept();
