// All that a class may know of this browser's pupils, and do to them, while they are locked.
import type { Done } from '../../api/friends/index.ts';
import type { Identity } from '../../api/ranked/device.ts';
import { seededRandom } from '../../puzzle/index.ts';
import type { TextStorage } from '../platform/storage.ts';
import { accounts } from '../store/kept/account.ts';
import { bestOf, type ClassFacts, classFacts, classWork, seats } from '../store/kept/classes.ts';
import { type Face, who } from '../store/kept/who.ts';
import { canonical } from '../store/merge.ts';
import { slotsIn } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';
import { accountIn } from './account.ts';
import { lock, unlock } from './lock.ts';
import { cleanName } from './names.ts';
import { withId } from './roster.ts';

/** One player in one class. */
export interface LocalPupil extends ClassFacts {
  readonly slot: string;
  readonly classId: string;
  readonly member: string;
  readonly face: Face;
  readonly done: Done;
  /** For the class's own requests. */
  readonly token: string | undefined;
  note(news: Partial<Pick<ClassFacts, 'className' | 'name' | 'tasks'>>): void;
  addWork(done: Done): void;
  /** Unlocks the player if these are the pictures that the server last took here. */
  unlockOffline(password: string): boolean;
  /** Locks the player until the server takes their pictures again. */
  signOut(): void;
  /** The player stays, with their stars and album. With no other class, they are no longer locked. */
  leave(): void;
}

const NO_FACTS: ClassFacts = { className: '', name: '', tasks: [], signedOut: false };

/** This only keeps it from being read at a glance in storage or a backup: no hash can protect so short a secret. */
const disguise = (member: string, password: string): string => String(seededRandom(`${member} ${password}`)());

function changeFacts(storage: TextStorage, slot: string, member: string, change: Partial<ClassFacts>): void {
  const cell = openStores(storage, slot).of(classFacts);
  const old = cell.fresh()[member];
  const next = { ...NO_FACTS, ...old, ...change };
  if (canonical(next) !== canonical(old)) cell.update((all) => ({ ...all, [member]: next }));
}

export function pupilsOfSlot(storage: TextStorage, slot: string): LocalPupil[] {
  const stores = openStores(storage, slot);
  return Object.entries(stores.of(seats).value).map(([classId, seat]) => {
    const { member } = seat;
    const facts = stores.of(classFacts).value[member] ?? NO_FACTS;
    return {
      ...facts,
      slot,
      classId,
      member,
      face: stores.of(who).value.face,
      done: stores.of(classWork).value[member] ?? {},
      token: accountIn(stores.of(accounts)).value?.token,
      note: (news) => changeFacts(storage, slot, member, news),
      addWork: (done) => stores.of(classWork).update((all) => ({ ...all, [member]: bestOf(all[member] ?? {}, done) })),
      unlockOffline(password): boolean {
        const isRight = !facts.signedOut && seat.password === disguise(member, password);
        if (isRight) unlock(storage, slot);
        return isRight;
      },
      signOut(): void {
        changeFacts(storage, slot, member, { signedOut: true });
        lock(storage, slot);
      },
      leave(): void {
        stores.of(seats).update(({ [classId]: _left, ...others }) => others);
        stores.of(classFacts).update(({ [member]: _left, ...others }) => others);
      },
    };
  });
}

export const pupilsIn = (storage: TextStorage): LocalPupil[] =>
  slotsIn(storage).flatMap((slot) => pupilsOfSlot(storage, slot));

/** A picture password that the server has taken. */
export interface Admission extends Pick<ClassFacts, 'className' | 'name' | 'code'> {
  readonly classId: string;
  readonly member: string;
  readonly face: Face;
  readonly password: string;
  /** The account that signed in, if it is new to the player. */
  readonly account?: Identity | undefined;
}

/** Seats a player in a class and unlocks them. Returns whether storage took it. */
export function admit(storage: TextStorage, slot: string, admission: Admission): boolean {
  const { classId, member, face, password, account, code, ...facts } = admission;
  const stores = openStores(storage, slot);
  const known = stores.of(seats).fresh()[classId];
  // A card does not tell the pictures that a child chose, but would not work if they had been reset.
  const isKnown = password === '' && known?.member === member && !stores.of(classFacts).fresh()[member]?.signedOut;
  const seat = isKnown ? known : { member, password: disguise(member, password) };
  // A child must find the same animal on every tablet.
  const isSaved =
    stores.of(who).update((old) => withId({ face, name: old.name || cleanName(facts.name) })(old)) &&
    (!account || accountIn(stores.of(accounts)).update(() => account)) &&
    stores.of(seats).update((all) => ({ ...all, [classId]: seat }));
  changeFacts(storage, slot, member, { ...facts, ...(code && { code }), signedOut: false });
  unlock(storage, slot);
  return isSaved;
}
