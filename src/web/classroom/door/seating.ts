// Which of this browser's players a pupil is. A wrong guess would put one child's work on another, so doubt is asked.
import type { TextStorage } from '../../platform/storage.ts';
import { sameName } from '../../profile/names.ts';
import { openProfile } from '../../profile/profile.ts';
import { pupilsIn } from '../../profile/pupils.ts';
import { type Player, playersIn } from '../../profile/roster.ts';
import { hasWork } from '../../store/registry.ts';

/** A child on the class list, or with no `id` one who has agreed to join. */
export interface Child {
  readonly id?: string;
  readonly name: string;
  readonly face: string | null;
}

/** Without a slot, the child becomes a new player. */
export interface Seating {
  readonly slot?: string;
  /** Of that player's account, if they have one. */
  readonly token?: string | undefined;
  /** The child must say whether this player is theirs. */
  readonly doubt?: Player;
}

/** A locked player is only ever the pupil whose seat they hold, or joining another class would be a way into them. */
export function seatingOf(storage: TextStorage, openSlot: string, classId: string, child: Child): Seating {
  const pupils = pupilsIn(storage).filter((pupil) => pupil.classId === classId);
  const own = pupils.find(({ member }) => member === child.id);
  if (own) return { slot: own.slot, token: own.token };

  const players = playersIn(storage);
  const free = players.filter(({ slot }) => openProfile(storage, slot) && !pupils.some((pupil) => pupil.slot === slot));
  const namesake = free.find(({ name }) => sameName(name, child.name));
  const player = namesake ?? free.find(({ slot }) => slot === openSlot);
  if (!player) return {};

  const { account, seats, stores } = openProfile(storage, player.slot)!;
  const seating = { slot: player.slot, token: account.value?.token };
  // Two classes that share tablets may each have a Sam.
  if (Object.keys(seats.value).length > 0) return namesake ? { ...seating, doubt: player } : {};
  const isNewBrowser = players.length === 1 && player.name === '' && !hasWork(stores);
  return namesake || isNewBrowser ? seating : { ...seating, doubt: player };
}
