// Pupils whom the teacher enrols, and the cards that sign them in. A card is kept readable, to be printed again.
import { CARD_DEVICES, type Card, isSameName, MAX_MEMBERS, PUPIL_FACES } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, PupilRow } from '../database/group-rows.ts';
import { type Caller, ROW_BYTES } from '../groups/access.ts';
import { groupFull } from '../groups/joining.ts';
import { membersOf } from '../groups/seats.ts';
import { isId, newId } from '../random.ts';
import { changePupil, drawPassword, newSecrets, unknownCard } from './passwords.ts';

type CardHolder = Omit<Card, 'card'> & Pick<PupilRow, 'card'> & { group_id: string };

async function holders({ db }: Database, column: 'group_id' | 'card', value: string): Promise<CardHolder[]> {
  return db
    .selectFrom('pupils')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['id', 'group_id', 'name', 'face', 'card', 'drawn as password'])
    .where(column, '=', value)
    .orderBy('position')
    .execute();
}

export async function holderOf(database: Database, card: string): Promise<CardHolder> {
  const [holder] = isId(card) ? await holders(database, 'card', card) : [];
  if (!holder) throw unknownCard();
  return holder;
}

/** For a locked group. A pupil who joined by themselves gets their card now. */
export async function cardsOf(transaction: Database, groupId: string): Promise<Card[]> {
  const cards: Card[] = [];
  for (const { group_id: _, ...holder } of await holders(transaction, 'group_id', groupId)) {
    const card = holder.card ?? newId();
    if (!holder.card) await changePupil(transaction, holder.id, { card, card_devices: CARD_DEVICES });
    cards.push({ ...holder, card });
  }
  return cards;
}

function rarestFace(used: readonly (string | null)[]): string {
  const uses = (face: string): number => used.filter((other) => other === face).length;
  return PUPIL_FACES.reduce((rarest, face) => (uses(face) < uses(rarest) ? face : rarest));
}

/** For a locked group. It adds all whose names are new, or nobody, and gives their cards. */
export async function enrolList(
  transaction: Database,
  { spend }: Caller,
  group: GroupRow,
  names: readonly string[],
): Promise<Card[]> {
  const { db } = transaction;
  const members = await membersOf(transaction, group.id);
  const cards: Card[] = [];
  for (const name of names) {
    const others = [...members, ...cards];
    if (others.some((other) => isSameName(other.name, name))) continue;
    if (others.length >= MAX_MEMBERS) throw groupFull();
    const [id, face] = [newId(), rarestFace(others.map((other) => other.face))];
    const secrets = newSecrets(id, drawPassword());
    const member = { id, name, face, group_id: group.id, position: group.revision + cards.length, named_by_host: 1 };
    await db.insertInto('members').values(member).execute();
    await db
      .insertInto('pupils')
      .values({ member_id: id, ...secrets })
      .execute();
    cards.push({ id, name, face, card: secrets.card, password: secrets.drawn });
  }
  await spend(cards.reduce((bytes, { name }) => bytes + 2 * ROW_BYTES + Buffer.byteLength(name), 0));
  // A member's position is a revision, so the next to join must find these used up.
  const revision = group.revision + cards.length;
  await db.updateTable('groups').set({ revision }).where('id', '=', group.id).execute();
  return cards;
}
