// Lets a child in: the server checks their picture password, their player is seated, and the page loads as them.
import { classesOn, groupsOn, isSameName, type Joined } from '../../../api/friends/index.ts';
import type { Credentials } from '../../../api/index.ts';
import { isUnknownPlayer } from '../../../api/ranked/ranked.ts';
import text from '../../../words/compiled/class.ts';
import { connect } from '../../net/account.ts';
import { ranked } from '../../net/ranking.ts';
import { hrefOf, route } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { settingsInUse } from '../../profile/language.ts';
import { lock } from '../../profile/lock.ts';
import { cleanName } from '../../profile/names.ts';
import { admit, type LocalPupil } from '../../profile/pupils.ts';
import { addPlayer } from '../../profile/roster.ts';
import { playAs } from '../../profile/switch.ts';
import { pageSlot } from '../../store/define.ts';
import { chosenSlot } from '../../store/slots.ts';
import { knownFace } from '../face.tsx';
import { isRefusal, Refusal } from '../refusals.ts';
import { deviceKey, pupilsOfClass, type Roll } from './roll.ts';
import type { Child, Seating } from './seating.ts';

export interface Entry {
  readonly child: Child;
  readonly roll: Roll;
  /** Empty with the card of a child who chose their own pictures, which then open nothing offline. */
  readonly password: string;
  readonly card?: string;
  readonly seating: Seating;
}

/** Kept from one try to the next, so that a wrong password or a lost answer makes no second account. */
const newAccounts = new Map<string, Credentials>();

async function newAccountFor({ name }: Child): Promise<Credentials> {
  if (!newAccounts.has(name)) newAccounts.set(name, await connect().createPlayer());
  return newAccounts.get(name)!;
}

/** What is left of a seating once the server has been asked about its account. */
async function checkedSeating({ child, roll, seating }: Entry): Promise<Seating> {
  if (!seating.token) return seating;
  try {
    const { groups } = await groupsOn(ranked.line(seating.token)).list();
    const own = groups.find(({ id }) => id === roll.id);
    const isChild = own && !own.isHost && (own.you.id === child.id || isSameName(own.you.name, child.name));
    // A player who is in this class as someone else, such as its teacher, must stay who they are.
    return own && !isChild ? {} : seating;
  } catch (error) {
    if (!isUnknownPlayer(error)) throw error;
    return { ...seating, token: undefined };
  }
}

function signInOrJoin(token: string, { child, roll, password, card }: Entry): Promise<Joined> {
  const [line, door] = [
    ranked.line(token),
    { group: roll.id, device: deviceKey(), ...(card ? { card } : { password }) },
  ];
  if (child.id) return classesOn(line).signIn({ ...door, member: child.id });
  return groupsOn(line).join({ ...door, name: child.name, face: knownFace(child.face), consent: true });
}

/** Resolves to the child's slot. */
async function enterOnline(entry: Entry): Promise<string> {
  const { child, roll, password } = entry;
  const seating = await checkedSeating(entry);
  const account = seating.token ? undefined : await newAccountFor(child);
  const { member } = await signInOrJoin(seating.token ?? account!.token, entry);

  const [name, face] = [child.name, knownFace(child.face)];
  const slot = seating.slot ?? addPlayer(browserStorage, { name: cleanName(name), face }, settingsInUse());
  const admission = { classId: roll.id, className: roll.name, code: roll.code, member, name, face, password, account };
  if (slot === undefined || !admit(browserStorage, slot, admission)) throw new Refusal(text.notSaved);
  return slot;
}

function enterOffline(pupil: LocalPupil, password: string): string {
  if (!pupil.unlockOffline(password)) throw new Refusal(text.password.wrong);
  return pupil.slot;
}

/** With the server away, a child who has used this browser is let in by the pictures that it last took here. */
async function slotAfter(entry: Entry): Promise<string> {
  const { child, roll, password } = entry;
  const known = pupilsOfClass(roll.id).find(({ member, signedOut }) => member === child.id && !signedOut);
  if (known && roll.state === 'offline') return enterOffline(known, password);
  try {
    return await enterOnline(entry);
  } catch (error) {
    if (known && isRefusal(error, 'unreachable', 'unavailable', 'internal')) return enterOffline(known, password);
    throw error;
  }
}

/** A pupil goes on to the page that the lock kept from them, and otherwise to their tasks. */
export async function enter(entry: Entry): Promise<never> {
  const slot = await slotAfter(entry);
  // A camera opens a new tab, and the last child's would stay open behind it.
  const others = pupilsOfClass(entry.roll.id).filter((other) => other.slot !== slot && other.slot !== pageSlot());
  if (entry.card) for (const other of others) lock(browserStorage, other.slot);
  const { view, params } = route.peek();
  const isHome = view === 'class' || (view === 'play' && Object.keys(params).length === 0);
  const toTasks = isHome || slot !== chosenSlot(browserStorage);
  return playAs(slot, toTasks ? hrefOf('class', { id: entry.roll.id }) : location.hash);
}
