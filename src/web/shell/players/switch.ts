import { replaceAddress } from '../../platform/history.ts';
import { hrefOf, route } from '../../platform/router.ts';
import { chooseSlot } from '../../profile/roster.ts';

/** Loads the page afresh, so that nothing of one player stays in memory for the next. */
export function playAs(slot: string): void {
  chooseSlot(slot);
  const { view, params } = route.peek();
  // One child's level or puzzle is not the next one's.
  if (params.level || params.picture) replaceAddress(hrefOf(view));
  location.reload();
}
