import { replaceAddress } from '../platform/history.ts';
import { hrefOf, route } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { pageSlot } from '../store/define.ts';
import { chooseSlot } from '../store/slots.ts';
import { lock } from './lock.ts';

/** Loads the page afresh, so that nothing of one player stays in memory for the next. It never settles. */
export function playAs(slot: string, href?: string): Promise<never> {
  chooseSlot(browserStorage, slot);
  // Only as the page goes, because a last touch would unlock the player again.
  if (slot !== pageSlot()) addEventListener('pagehide', () => lock(browserStorage, pageSlot()));
  const { view, params } = route.peek();
  // One child's level or puzzle is not the next one's.
  if (href || params.level || params.picture) replaceAddress(href ?? hrefOf(view));
  location.reload();
  return new Promise(() => {});
}
