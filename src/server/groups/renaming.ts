import { freeName, type MemberChange } from '../../api/friends/index.ts';
import { changePlayer } from '../players/locks.ts';
import { type Caller, growth } from './access.ts';
import { lockPlaces, membersOf } from './seats.ts';

/** Gives a player's new name and face to all of their groups. A teacher's name stays, and so does one that a host chose. */
export function changeEverywhere(caller: Caller, { name: wanted, face }: MemberChange): Promise<void> {
  const { database, playerId, now } = caller;
  return changePlayer(database, playerId, async (transaction) => {
    for (const [group, [seat]] of await lockPlaces(transaction, [playerId], now)) {
      const isClass = group.kind === 'class';
      if (!seat || (isClass && seat.member_id === group.host_id)) continue;
      const members = await membersOf(transaction, group.id);
      const own = members.find(({ id }) => id === seat.member_id)!;
      const taken = members.filter((other) => other !== own).map((other) => other.name);
      const free = wanted === undefined || own.named_by_host ? own.name : freeName(wanted, taken);
      // A teacher knows "Sam B" better than "Sam 2".
      const name = isClass && free !== wanted ? own.name : free;
      await caller.spend(growth(own.name, name));
      await transaction.db.updateTable('members').set({ name, face }).where('id', '=', own.id).execute();
    }
  });
}
