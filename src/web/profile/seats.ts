import type { Done } from '../../api/friends/index.ts';
import { browserStorage } from '../platform/storage.ts';
import type { Cell } from '../store/cell.ts';
import type { Declaration } from '../store/declaration.ts';
import { type Seat, seats } from '../store/kept/classes.ts';
import { hasWork } from '../store/registry.ts';
import { slotsIn } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';

export { type Seat, seats };

export const storeIn = <T>(slot: string, store: Declaration<T>): Cell<T> => openStores(browserStorage, slot).of(store);
export const hasPlayed = (slot: string): boolean => hasWork(openStores(browserStorage, slot));
export const changeIn = <T>(slot: string, store: Declaration<T>, change: (current: T) => T): boolean =>
  storeIn(slot, store).update(change);

export interface Seated extends Seat {
  readonly slot: string;
}

/** Those of everyone who plays in this browser. */
export const allSeats = (): Seated[] =>
  slotsIn(browserStorage).flatMap((slot) => storeIn(slot, seats).value.map((seat) => ({ ...seat, slot })));

export function changeSeat({ slot, member }: Seated, change: (seat: Seat) => Partial<Seat>): void {
  changeIn(slot, seats, (all) => all.map((seat) => (seat.member === member ? { ...seat, ...change(seat) } : seat)));
}

export function dropSeat({ slot, member }: Seated): void {
  changeIn(slot, seats, (all) => all.filter((seat) => seat.member !== member));
}

/** A task that was once done alone stays so. */
export const bestOf = (one: Done, other: Done): Done => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).filter(([task]) => one[task] !== 'alone')),
});

export const doneAt = ({ done, unsent }: Seat): Done => bestOf(done, unsent);
