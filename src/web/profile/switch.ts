import { replaceAddress } from '../platform/history.ts';
import { openSlot, writeText } from '../platform/local.ts';
import { hrefOf, route } from '../platform/router.ts';
import { chooseSlot } from './roster.ts';

/** In the tab's own storage: when a pupil who gave their picture password last touched it. */
export const PRESENCE_KEY = 'class-touched';

/** Loads the page afresh, so that nothing of one player stays in memory for the next. */
export function playAs(slot: string, href?: string): void {
  chooseSlot(slot);
  // Coming back to a pupil takes their pictures again.
  if (slot !== openSlot) addEventListener('pagehide', () => writeText(PRESENCE_KEY, '0', 'sessionStorage'));
  const { view, params } = route.peek();
  // One child's level or puzzle is not the next one's.
  if (href || params.level || params.picture) replaceAddress(href ?? hrefOf(view));
  location.reload();
}
