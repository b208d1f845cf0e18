// The class list: from the server, or with the server away from what this browser holds.
import { base64urlnopad } from '@scure/base';
import { bareCode, type ClassList, classesOn, groupsOn, type Pupil } from '../../../api/friends/index.ts';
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
  /** With the server away, the pupils are only those who have used this browser. */
  readonly state: 'inviting' | 'closed' | 'offline';
  /** This browser's number in the teacher's list of devices. */
  readonly device?: number | null;
  /** The one that led here, if any. */
  readonly code?: string | undefined;
}

/** All that a device is told until the teacher invites it. */
export interface Uninvited {
  readonly name: string;
  readonly state: 'uninvited';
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

async function listById(group: string): Promise<ClassList> {
  const listAs = (token?: string): Promise<ClassList> =>
    classesOn(ranked.line(token)).list({ group, device: deviceKey() });
  try {
    return await listAs();
  } catch (error) {
    if (!isRefusal(error, 'not-admitted')) throw error;
    // A pupil's sign-in counts too. It may be older than this browser's key, or have come with a backup.
    return Promise.any(pupilsOfClass(group).map(({ token }) => listAs(token))).catch(() => Promise.reject(error));
  }
}

async function listAt({ id, code }: ClassAddress): Promise<ClassList> {
  if (!code) return listById(id!);
  const byCode = classesOn(ranked.line()).list({ code, device: deviceKey() });
  return byCode.catch((error) =>
    id && isRefusal(error, 'unknown-group-code', 'not-admitted') ? listById(id) : byCode,
  );
}

export async function loadRoll(address: ClassAddress): Promise<Roll | Uninvited> {
  try {
    const { locked, ...list } = await listAt(address);
    return { ...list, state: locked ? 'closed' : 'inviting' };
  } catch (error) {
    if (!isRefusal(error, 'not-admitted')) throw error;
    const name = pupilsOfClass(address.id)[0]?.className;
    return {
      state: 'uninvited',
      name: name ?? (address.code ? (await groupsOn(ranked.line()).peek(address.code)).name : ''),
    };
  }
}

export function keptRoll(id: string | undefined): Roll | undefined {
  const here = pupilsOfClass(id);
  const pupils = here.map(({ member, name, face }) => ({ id: member, name, face, password: 'set' as const }));
  return here[0] && { id: here[0].classId, name: here[0].className, pupils, state: 'offline' };
}
