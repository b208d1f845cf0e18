// The class list: from the server, or with the server away from what this browser holds.
import { bareCode, classesOn, groupsOn } from '../../../../api/friends/index.ts';
import { tokenIn } from '../../../net/class-progress.ts';
import { ranked } from '../../../net/ranking.ts';
import { navigate } from '../../../platform/router.ts';
import { allSeats, changeSeat, dropSeat, type Seated, storeIn } from '../../../profile/seats.ts';
import { who } from '../../../store/kept/who.ts';
import { isGone } from '../no-class.tsx';
import type { Roll } from './enter.ts';

export const seatsAt = (code: string): Seated[] => allSeats().filter((seat) => bareCode(seat.code) === bareCode(code));

/** A pupil who is still signed in here may learn the code that replaced this one. */
async function newerCode(code: string): Promise<string | undefined> {
  for (const { slot, classId } of seatsAt(code).filter(({ signedOut }) => !signedOut)) {
    const group = await groupsOn(ranked.line(tokenIn(slot)))
      .get(classId)
      .catch(() => undefined);
    if (group) return group.code;
  }
  return undefined;
}

async function askFor(code: string, former = code): Promise<Roll> {
  const line = ranked.line();
  // One who joins while the list is on its way is not on it.
  const seated = seatsAt(former);
  const { kind, locked } = await groupsOn(line).peek(code);
  if (kind !== 'class') navigate('friends', { code }, { replace: true });
  const { name, pupils } = await classesOn(line).list(code);
  const isListed = ({ member }: Seated): boolean => pupils.some(({ id }) => id === member);
  // The player stays, with their stars and pictures.
  for (const removed of seated.filter((seat) => !isListed(seat))) dropSeat(removed);
  for (const seat of allSeats().filter(isListed)) changeSeat(seat, () => ({ code, className: name }));
  return { code, name, pupils, locked };
}

export function keptRoll(code: string): Roll | undefined {
  const here = seatsAt(code);
  const pupils = here.map(({ member, name, slot }) => ({
    id: member,
    name,
    face: storeIn(slot, who).value.face,
    password: 'set' as const,
  }));
  return here[0] && { code, name: here[0].className, pupils, locked: true, offline: true };
}

export async function loadRoll(code: string): Promise<Roll> {
  try {
    return await askFor(code);
  } catch (error) {
    const newer = isGone(error) && (await newerCode(code));
    if (newer) return askFor(newer, code);
    throw error;
  }
}
