// What became of the latest results. It is stored, so that a win's card holds after a reload or if another tab sent it.

import { signal } from '@preact/signals';
import type { Delivery } from '../../api/ranked/device.ts';
import { formatTime } from '../../scoring/index.ts';
import text from '../../words/compiled/ranked.ts';
import { deliveries, type Noted } from '../store/kept/ranked.ts';
import { toast } from '../ui/toast.tsx';

const REMEMBERED = 5;

export { deliveries, type Noted };

/** The attempt whose outcome is on screen, and so needs no message of its own. */
export const watched = signal<string | undefined>(undefined);

export const deliveryOf = (attemptId: string): Noted | undefined =>
  deliveries.value.find((each) => each.attemptId === attemptId);

/** What becomes of another player's result is noted for them, and not said to this one. */
export function noteDelivery(attemptId: string, delivery: Delivery, isAnothers: boolean): void {
  if (delivery.state === 'kept' && deliveryOf(attemptId)) return;
  deliveries.update((all) =>
    [...all.filter((each) => each.attemptId !== attemptId), { ...delivery, attemptId }].slice(-REMEMBERED),
  );
  if (isAnothers || watched.peek() === attemptId) return;
  if (delivery.state !== 'ranked') toast(text[delivery.state]);
  else if (delivery.late) toast(text.late({ time: formatTime(delivery.answer.timeMs, 2) }));
}
