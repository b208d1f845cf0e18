// Which of this browser's players a pupil is. A wrong guess would put one child's work on another, so doubt is asked.
import { sameName } from './names.ts';

export interface Candidate {
  readonly slot: string;
  readonly name: string;
  readonly isOpen: boolean;
  /** Has played nothing. */
  readonly isBlank: boolean;
  readonly seats: readonly { readonly member: string; readonly inThisClass: boolean }[];
}

/** Without a slot, the pupil becomes a new player. */
export interface Seating {
  readonly slot?: string;
  /** The child must say whether that player is theirs. */
  readonly ask?: boolean;
}

/** `member` is missing for a child who is joining. */
export function seatingOf(pupil: { name: string; member?: string }, players: readonly Candidate[]): Seating {
  const own = players.find(({ seats }) => seats.some(({ member }) => member === pupil.member));
  if (own) return { slot: own.slot };
  const free = players.filter(({ seats }) => !seats.some(({ inThisClass }) => inThisClass));
  const namesake = free.find(({ name }) => sameName(name, pupil.name));
  // Two classes that share tablets may each have a Sam.
  if (namesake) return { slot: namesake.slot, ask: namesake.seats.length > 0 };
  const open = free.find(({ isOpen, seats }) => isOpen && seats.length === 0);
  if (!open) return {};
  return { slot: open.slot, ask: !(open.isBlank && open.name === '' && players.length === 1) };
}
