// Runs for the life of the page, in a browser where someone is in a class.
import { effect } from '@preact/signals';
import { openSlot } from '../platform/local.ts';
import { navigate, route } from '../platform/router.ts';
import { allSeats } from '../profile/seats.ts';
import { isPresent } from './class-presence.ts';
import { sendKept } from './class-progress.ts';

const RETRY_MS = 30_000;

/** Where pupils take turns, the last one's pages are not left open for the next. A tab still leads back to them. */
function showClassList(): void {
  const { view, params } = route.peek();
  const all = allSeats();
  const own = all.find(({ slot }) => slot === openSlot);
  const isHome = view === 'play' && Object.keys(params).length === 0;
  const isOwnPage = isHome || view === 'learn' || view === 'album' || params.group === own?.classId;
  if (own && isOwnPage && all.some(({ slot }) => slot !== openSlot)) navigate('class', { id: own.classId });
}

effect(() => {
  if (!isPresent.value) queueMicrotask(showClassList);
});
addEventListener('online', sendKept);
document.addEventListener('visibilitychange', sendKept);
setInterval(sendKept, RETRY_MS);
sendKept();
