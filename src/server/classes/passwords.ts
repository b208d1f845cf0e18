// The ways into a pupil's place. A picture password gives a seat in the class, and no token.
import { randomInt } from 'node:crypto';
import { CARD_DEVICES, type SignedIn, type SignIn } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, MemberRow, PupilRow, TryRow } from '../database/group-rows.ts';
import { type Caller, findSeat, lockGroups, ROW_BYTES, teacherStays, unknownMember } from '../groups/access.ts';
import { useInvitation } from '../groups/inviting.ts';
import type { Enrol } from '../groups/joining.ts';
import { addSeat, dropSeat } from '../groups/seats.ts';
import { changePlayer } from '../players/locks.ts';
import { hashSecret, isId, newId } from '../random.ts';
import { admit, changeDevice, notAdmitted, noteAdmission, shownAt, type Visitor } from './devices.ts';
import { pausedMinutes, triesLeft } from './tries.ts';

/** This only keeps it from being read at a glance: no hash can protect so short a secret. */
const disguise = (memberId: string, password: string): string => hashSecret(`${memberId} ${password}`);

const locked = (): ApiError => new ApiError('password-locked', 'The teacher must reset this password.');

export const unknownCard = (): ApiError => new ApiError('unknown-card', 'That card no longer works.');

export async function pupilOf(
  { db }: Database,
  groupId: string,
  memberId: string,
): Promise<PupilRow & Pick<MemberRow, 'name' | 'face'>> {
  if (!isId(groupId) || !isId(memberId)) throw unknownMember();
  const pupil = await db
    .selectFrom('pupils')
    .innerJoin('members', 'members.id', 'member_id')
    .selectAll('pupils')
    .select(['name', 'face'])
    .where('group_id', '=', groupId)
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  if (!pupil) throw unknownMember();
  return pupil;
}

export async function changePupil({ db }: Database, memberId: string, change: Partial<PupilRow>): Promise<void> {
  await db.updateTable('pupils').set(change).where('member_id', '=', memberId).execute();
}

export const triesBy = ({ db }: Database, column: 'member_id' | 'device_id', id: string): Promise<TryRow[]> =>
  db.selectFrom('tries').selectAll().where(column, '=', id).execute();

const noTries = (member_id: string, device_id: string): TryRow => ({
  ...{ member_id, device_id },
  ...{ known: 0, wrong_in_row: 0, wrong_in_all: 0, wrong_at: 0 },
});

async function saveTries({ db }: Database, row: TryRow): Promise<void> {
  await db
    .insertInto('tries')
    .values(row)
    .onConflict((conflict) => conflict.columns(['member_id', 'device_id']).doUpdateSet(row))
    .execute();
}

/** Notes that a pupil has got in on a device, as this player. */
async function welcome(transaction: Database, playerId: string, here: TryRow): Promise<void> {
  await saveTries(transaction, { ...here, known: 1, wrong_in_row: 0 });
  await noteAdmission(transaction, playerId, here.device_id);
}

export const enrol: Enrol = async (transaction, { caller, group, request }, addMember) => {
  const { db } = transaction;
  const [{ playerId }, { consent, password }] = [caller, request];
  if (consent !== true) {
    throw new ApiError('consent-needed', 'This is a class, whose teacher sees your progress. Send "consent": true.');
  }
  const pupils = db.selectFrom('pupils').innerJoin('members', 'members.id', 'member_id').select('member_id');
  if (await pupils.where('group_id', '=', group.id).where('enrolled_by', '=', playerId).executeTakeFirst()) {
    throw new ApiError('already-enrolled', 'This player has joined the class before. Sign in as that pupil.');
  }
  await caller.spend(3 * ROW_BYTES);
  const device = await admit(transaction, group, { ...caller, ...shownAt(group, request) });
  const id = await addMember();
  await useInvitation(transaction, group, 'invites_pupils');
  await db
    .insertInto('pupils')
    .values({ member_id: id, enrolled_by: playerId, password: password ? disguise(id, password) : null })
    .execute();
  await changeDevice(transaction, device.id, { used_at: caller.now });
  await welcome(transaction, playerId, noTries(id, device.id));
  return id;
};

export const drawPassword = (): string => Array.from({ length: 3 }, () => randomInt(9)).join('');

type Secrets = Record<'password' | 'drawn' | 'card', string> & Pick<PupilRow, 'card_devices'>;

export const newSecrets = (memberId: string, drawn: string): Secrets => ({
  password: disguise(memberId, drawn),
  drawn,
  card: newId(),
  card_devices: CARD_DEVICES,
});

/** Gives new pictures, which are never the old ones, and a new card, and ends every sign-in. */
export async function resetPassword(transaction: Database, { member_id, password: old }: PupilRow): Promise<string> {
  const { db } = transaction;
  let password = drawPassword();
  while (disguise(member_id, password) === old) password = drawPassword();
  await changePupil(transaction, member_id, { ...newSecrets(member_id, password), task: null });
  await db.updateTable('tries').set({ wrong_in_row: 0, wrong_in_all: 0 }).where('member_id', '=', member_id).execute();
  await db.deleteFrom('seats').where('member_id', '=', member_id).execute();
  return password;
}

/** Throws if no try is allowed. A wrong try is returned and not thrown, so that its count is committed. */
async function tryPassword(
  transaction: Database,
  { playerId, now, spend }: Caller,
  { pupil, deviceId, password }: { pupil: PupilRow; deviceId: string; password: string },
): Promise<ApiError | undefined> {
  const { member_id } = pupil;
  const ofPupil = await triesBy(transaction, 'member_id', member_id);
  const stored = ofPupil.find(({ device_id }) => device_id === deviceId);
  const here = stored ?? noTries(member_id, deviceId);
  const left = triesLeft(ofPupil, here) - 1;
  if (pupil.password === null || left < 0) throw locked();
  const minutes = pausedMinutes(await triesBy(transaction, 'device_id', deviceId), now);
  if (minutes > 0) {
    throw new ApiError('device-paused', `Too many wrong tries on this device. Wait ${minutes} minutes.`, { minutes });
  }
  // This comes before the comparison, or its refusal would be a free guess.
  await spend((stored ? 1 : 2) * ROW_BYTES);

  await changeDevice(transaction, deviceId, { used_at: now });
  if (pupil.password === disguise(member_id, password)) {
    await welcome(transaction, playerId, here);
    return undefined;
  }
  const counts = { wrong_in_row: here.wrong_in_row + 1, wrong_in_all: here.wrong_in_all + 1, wrong_at: now };
  await saveTries(transaction, { ...here, ...counts });
  return left > 0 ? new ApiError('wrong-password', `That password is wrong. Tries left: ${left}.`, { left }) : locked();
}

/** A card cannot be guessed, so no wrong tries stand in its way. */
async function enterByCard(
  transaction: Database,
  visitor: Caller & Visitor,
  group: GroupRow,
  { member, card }: Pick<SignIn, 'member' | 'card'>,
): Promise<void> {
  const pupil = await pupilOf(transaction, group.id, member);
  if (pupil.card !== card) throw unknownCard();
  async function useCard(): Promise<void> {
    if (pupil.card_devices === 0) throw unknownCard();
    await changePupil(transaction, member, { card_devices: pupil.card_devices - 1 });
  }
  const { id } = await admit(transaction, group, { ...visitor, useCard });
  const here = (await triesBy(transaction, 'member_id', member)).find(({ device_id }) => device_id === id);
  await visitor.spend(2 * ROW_BYTES);
  await changeDevice(transaction, id, { used_at: visitor.now });
  await welcome(transaction, visitor.playerId, here ?? noTries(member, id));
}

export async function signIn(
  caller: Caller & Visitor,
  found: GroupRow,
  { member, password, card }: SignIn,
): Promise<SignedIn> {
  const { database, playerId, now } = caller;
  const outcome = await changePlayer(database, playerId, async (transaction) => {
    const [group] = await lockGroups(transaction, [found.id], now);
    if (!group) throw notAdmitted();
    const seat = await findSeat(transaction, playerId, group.id);
    if (seat?.member_id === group.host_id) throw teacherStays();
    if (password === undefined) await enterByCard(transaction, caller, group, { member, card });
    const device = await admit(transaction, group, caller);
    const pupil = await pupilOf(transaction, group.id, member);
    const wrong = password && (await tryPassword(transaction, caller, { pupil, deviceId: device.id, password }));
    if (wrong) return wrong;
    if (seat?.member_id !== member) {
      if (seat) await dropSeat(transaction, seat);
      await addSeat(transaction, caller, group.id, member);
    }
    return { id: group.id, member, name: pupil.name, face: pupil.face };
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}
