// A picture password has only 729 values. So tries are counted for each pupil, and it gives a seat and no token.
import { type Pupil, RESET_MINUTES, type SignedIn, type SignIn, WRONG_PASSWORDS } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import { type Caller, findSeat, lockGroups, teacherStays, unknownMember } from '../groups/access.ts';
import { addSeat, dropSeat, unknownCode } from '../groups/seats.ts';
import type { GroupRow, MemberRow, PupilRow } from '../groups/tables.ts';
import { changePlayer } from '../players/locks.ts';
import { hashSecret, isId } from '../random.ts';

/** This only keeps it from being read at a glance: no hash can protect so short a secret. */
const disguise = (memberId: string, password: string): string => hashSecret(`${memberId} ${password}`);

const triesLeft = (pupil: PupilRow): number =>
  Math.min(WRONG_PASSWORDS.inARow - pupil.wrong_in_row, WRONG_PASSWORDS.inAll - pupil.wrong_in_all);

const locked = (): ApiError => new ApiError('password-locked', 'The teacher must reset this password.');

export function passwordState(pupil: PupilRow, now: number): Pupil['password'] {
  if (pupil.password === null) return now < pupil.open_until ? 'open' : 'locked';
  return triesLeft(pupil) > 0 ? 'set' : 'locked';
}

export async function enrol({ db }: Database, memberId: string, password: string | undefined): Promise<void> {
  const pupil = { member_id: memberId, password: password === undefined ? null : disguise(memberId, password) };
  await db.insertInto('pupils').values(pupil).execute();
}

export async function pupilOf(
  { db }: Database,
  groupId: string,
  memberId: string,
): Promise<PupilRow & Pick<MemberRow, 'name' | 'face'>> {
  const pupil = await db
    .selectFrom('pupils')
    .innerJoin('members', 'members.id', 'member_id')
    .selectAll('pupils')
    .select(['name', 'face'])
    .where('group_id', '=', groupId)
    .where('member_id', '=', isId(memberId) ? memberId : '')
    .executeTakeFirst();
  if (!pupil) throw unknownMember();
  return pupil;
}

export async function changePupil({ db }: Database, memberId: string, change: Partial<PupilRow>): Promise<void> {
  await db.updateTable('pupils').set(change).where('member_id', '=', memberId).execute();
}

export async function resetPassword(transaction: Database, memberId: string, now: number): Promise<void> {
  const open_until = now + RESET_MINUTES * 60_000;
  await changePupil(transaction, memberId, { password: null, open_until, wrong_in_row: 0, wrong_in_all: 0 });
  await transaction.db.deleteFrom('seats').where('member_id', '=', memberId).where('own', '=', 0).execute();
}

export async function signIn({ database, playerId, now }: Caller, found: GroupRow, typed: SignIn): Promise<SignedIn> {
  // A wrong try is returned and not thrown, so that its count is committed.
  const outcome = await changePlayer(database, playerId, async (transaction) => {
    const [group] = await lockGroups(transaction, [found.id], now);
    if (group?.code !== found.code) throw unknownCode();
    const pupil = await pupilOf(transaction, group.id, typed.member);
    const { member_id, name, face } = pupil;
    const seat = await findSeat(transaction, playerId, group.id);
    if (seat?.member_id === group.host_id) throw teacherStays();
    if (passwordState(pupil, now) === 'locked') throw locked();

    const password = disguise(member_id, typed.password);
    if (pupil.password !== null && pupil.password !== password) {
      const counts = { wrong_in_row: pupil.wrong_in_row + 1, wrong_in_all: pupil.wrong_in_all + 1 };
      await changePupil(transaction, member_id, counts);
      const left = triesLeft({ ...pupil, ...counts });
      return left > 0
        ? new ApiError('wrong-password', `That password is wrong. Tries left: ${left}.`, { left })
        : locked();
    }
    await changePupil(transaction, member_id, { password, wrong_in_row: 0 });
    if (seat?.member_id !== member_id) {
      if (seat) await dropSeat(transaction, seat);
      await addSeat(transaction, { player_id: playerId, group_id: group.id, member_id, own: 0 });
    }
    return { id: group.id, member: member_id, name, face };
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}
