// The class list: from the server, or with the server away from what this browser holds.
import { base64urlnopad } from '@scure/base';
import { bareCode, type ClassList, classesOn, type Door, groupsOn, type Pupil } from '../../../api/friends/index.ts';
import { ranked } from '../../net/ranking.ts';
import { browserStorage } from '../../platform/storage.ts';
import { type LocalPupil, pupilsIn } from '../../profile/pupils.ts';
import { classDevice } from '../../store/kept/classes.ts';
import { isRefusal } from '../refusals.ts';

/** One of the two at least. */
export interface ClassAddress {
  readonly id?: string | undefined;
  readonly code?: string | undefined;
}

export interface Roll {
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly Pupil[];
  /** `offline`, the pupils are only those who have used this browser. An `uninvited` device is told of none. */
  readonly state: 'inviting' | 'closed' | 'offline' | 'uninvited';
  /** This browser's number in the teacher's list of devices. */
  readonly device?: number | null;
  /** The one that led here, if any. */
  readonly code?: string | undefined;
}

export const pupilsOfClass = (id: string | undefined): LocalPupil[] =>
  pupilsIn(browserStorage).filter(({ classId }) => classId === id);

/** The class that someone here came into by this code, which may have been changed since. */
export const classWithCode = (code: string): string | undefined =>
  pupilsIn(browserStorage).find((pupil) => bareCode(pupil.code ?? '') === bareCode(code))?.classId;

export function deviceKey(): string {
  classDevice.update((key) => key || base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(18))));
  return classDevice.value;
}

async function listAt({ id, code }: ClassAddress): Promise<ClassList> {
  const list = (door: Door, token?: string): Promise<ClassList> =>
    classesOn(ranked.line(token)).list({ ...door, device: deviceKey() });
  try {
    return await list(id ? { group: id } : { code });
  } catch (error) {
    if (!id || !isRefusal(error, 'not-admitted')) throw error;
    const byCode = code ? list({ code }) : Promise.reject(error);
    // A pupil's sign-in counts too. It may be older than this browser's key, or have come with a copy.
    const bySignIn = pupilsOfClass(id).map(({ token }) => list({ group: id }, token));
    return Promise.any([byCode, ...bySignIn]).catch(() => byCode);
  }
}

export async function loadRoll(address: ClassAddress): Promise<Roll> {
  try {
    const { locked, ...list } = await listAt(address);
    return { ...list, state: locked ? 'closed' : 'inviting' };
  } catch (error) {
    if (!isRefusal(error, 'not-admitted')) throw error;
    const known = address.code ? await groupsOn(ranked.line()).peek(address.code) : keptRoll(address.id);
    return { id: address.id ?? '', name: known?.name ?? '', pupils: [], state: 'uninvited' };
  }
}

export function keptRoll(id: string | undefined): Roll | undefined {
  const here = pupilsOfClass(id);
  const pupils = here.map(({ member, name, face }) => ({ id: member, name, face, password: 'set' as const }));
  return here[0] && { id: here[0].classId, name: here[0].className, pupils, state: 'offline' };
}
