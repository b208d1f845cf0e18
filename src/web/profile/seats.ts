// A player's places in classes. The key is missing for anyone in no class, and then none of the class code loads.
import * as z from 'zod/mini';
import type { Done } from '../../api/friends/index.ts';
import { readText, removeKeys, slots } from '../platform/local.ts';
import { stored } from '../platform/stored.ts';
import { changeIn, storeIn } from './roster.ts';

const DONE = z.record(z.string(), z.enum(['alone', 'hints']));

const SEAT = z.object({
  classId: z.string(),
  className: z.string(),
  code: z.string(),
  member: z.string(),
  /** As the class list has it. */
  name: z.string(),
  /** Disguised. It lets the child in while the server is away. */
  password: z.string(),
  tasks: z.array(z.object({ kind: z.enum(['lesson', 'picture']), id: z.string(), boards: z.array(z.string()) })),
  /** What the server has, and what it has yet to hear. */
  done: DONE,
  unsent: DONE,
  /** The server no longer takes this player for the pupil, as after a reset. What is unsent waits for a sign-in. */
  signedOut: z.boolean(),
});

export type Seat = z.infer<typeof SEAT>;

export const seats = stored<readonly Seat[]>('classes', {
  version: 1,
  initial: [],
  read: (data) => z.array(SEAT).parse(data),
});

export interface Seated extends Seat {
  readonly slot: string;
}

/** Those of everyone who plays in this browser. */
export const allSeats = (): Seated[] =>
  slots().flatMap((slot) => storeIn(slot, seats).value.map((seat) => ({ ...seat, slot })));

export function changeSeat({ slot, member }: Seated, change: (seat: Seat) => Partial<Seat>): void {
  changeIn(slot, seats, (all) => all.map((seat) => (seat.member === member ? { ...seat, ...change(seat) } : seat)));
}

export function dropSeat({ slot, member }: Seated): void {
  changeIn(slot, seats, (all) => all.filter((seat) => seat.member !== member));
  if (readText(seats.key, 'localStorage', slot)?.endsWith('"data":[]}')) removeKeys((key) => key === seats.key, slot);
}

/** A task that was once done alone stays so. */
export const bestOf = (one: Done, other: Done): Done => ({
  ...one,
  ...Object.fromEntries(Object.entries(other).filter(([task]) => one[task] !== 'alone')),
});

export const doneAt = ({ done, unsent }: Seat): Done => bestOf(done, unsent);
