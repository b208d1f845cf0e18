// Seats a child in a class, as the right one of this browser's players.
import { bareCode, classesOn, groupsOn, type Joined, type Pupil } from '../../../../api/friends/index.ts';
import { ApiError, type Credentials } from '../../../../api/index.ts';
import type { Line } from '../../../../api/line.ts';
import { isUnknownPlayer } from '../../../../api/ranked/ranked.ts';
import { seededRandom } from '../../../../puzzle/index.ts';
import text from '../../../../words/compiled/class.ts';
import { connect } from '../../../net/account.ts';
import { arrive } from '../../../net/class-presence.ts';
import { tokenIn } from '../../../net/class-progress.ts';
import { ranked } from '../../../net/ranking.ts';
import { openSlot } from '../../../platform/local.ts';
import { hrefOf, navigate } from '../../../platform/router.ts';
import { browserStorage } from '../../../platform/storage.ts';
import { accountIn } from '../../../profile/account.ts';
import { settingsInUse } from '../../../profile/language.ts';
import { cleanName, sameName } from '../../../profile/names.ts';
import { addPlayer, playersIn, withId } from '../../../profile/roster.ts';
import { type Seating, seatingOf } from '../../../profile/seating.ts';
import { allSeats, changeIn, hasPlayed, type Seat, seats, storeIn } from '../../../profile/seats.ts';
import { playAs } from '../../../profile/switch.ts';
import { pageSlot } from '../../../store/define.ts';
import { accounts } from '../../../store/kept/account.ts';
import { who } from '../../../store/kept/who.ts';
import { chooseSlot } from '../../../store/slots.ts';
import { knownFace } from '../face.tsx';
import { Refusal } from '../use-request.ts';

export interface Roll {
  readonly code: string;
  readonly name: string;
  readonly pupils: readonly Pupil[];
  /** Nobody new can join. */
  readonly locked: boolean;
  /** The server is away, so these are only the pupils who have used this browser. */
  readonly offline?: boolean;
}

/** A child on the class list, or with no `id` one who has agreed to join. */
export interface Child {
  readonly id?: string;
  readonly name: string;
  readonly face: string | null;
}

/** This only keeps it from being read at a glance in storage or a backup: no hash can protect so short a secret. */
const disguise = (member: string, password: string): string => String(seededRandom(`${member} ${password}`)());

export function placeFor({ id, name }: Child, { code, pupils }: Roll): Seating {
  const isHere = (seat: Seat): boolean =>
    bareCode(seat.code) === bareCode(code) || pupils.some((pupil) => pupil.id === seat.member);
  const candidates = playersIn(browserStorage).map(({ slot, name }) => ({
    slot,
    name,
    isOpen: slot === openSlot,
    isBlank: !hasPlayed(slot),
    seats: storeIn(slot, seats).value.map((seat) => ({ member: seat.member, inThisClass: isHere(seat) })),
  }));
  return seatingOf({ name, member: id }, candidates);
}

/** Kept from one try to the next, so that a wrong password makes no second player on the server. */
let spare: { name: string; credentials: Credentials } | undefined;

async function newcomer({ name }: Child): Promise<Credentials> {
  if (spare?.name !== name) spare = { name, credentials: await connect().createPlayer() };
  return spare.credentials;
}

/** The teacher's player, or one who is another pupil on a linked device, must stay who they are. */
async function isSomeoneElse(token: string, child: Child, code: string): Promise<boolean> {
  const groups = groupsOn(ranked.line(token));
  const { joined } = await groups.peek(code);
  if (!joined) return false;
  const { host, you, members } = await groups.get(joined);
  return you === host || !members.some(({ id, name }) => id === you && (id === child.id || sameName(name, child.name)));
}

function ask(line: Line, { id, name, face }: Child, code: string, password: string): Promise<Joined> {
  if (id) return classesOn(line).signIn({ code, member: id, password });
  return groupsOn(line).join({ code, name, face: knownFace(face), consent: true, password });
}

function playerFor(child: Child, slot: string | undefined): string | undefined {
  const named = { name: cleanName(child.name), face: knownFace(child.face) };
  const own = slot ?? addPlayer(browserStorage, named, settingsInUse());
  if (own === undefined) return undefined;
  // Classmates may share an animal, and a child must find the same one on every tablet.
  return changeIn(own, who, (old) => withId({ face: named.face, name: old.name || named.name })(old)) ? own : undefined;
}

async function open(slot: string, classId: string): Promise<void> {
  arrive(slot);
  if (slot === pageSlot()) {
    chooseSlot(browserStorage, slot);
    navigate('class', { id: classId }, { replace: true });
    return;
  }
  await playAs(slot, hrefOf('class', { id: classId }));
}

async function enterByServer(child: Child, roll: Roll, password: string, wanted: string | undefined): Promise<void> {
  const { code } = roll;
  let [slot, token] = [wanted, wanted === undefined ? undefined : tokenIn(wanted)];
  try {
    if (token && (await isSomeoneElse(token, child, code))) slot = token = undefined;
  } catch (error) {
    if (!isUnknownPlayer(error)) throw error;
    token = undefined;
  }
  const made = token ? undefined : await newcomer(child);
  const { id: classId, member } = await ask(ranked.line(token ?? made!.token), child, code, password);

  const own = playerFor(child, slot);
  const seat = {
    classId,
    className: roll.name,
    code,
    member,
    name: child.name,
    password: disguise(member, password),
    signedOut: false,
  };
  const withSeat = (all: readonly Seat[]): Seat[] => [
    ...all.filter((each) => each.classId !== classId),
    { tasks: [], done: {}, unsent: {}, ...all.find((each) => each.member === member), ...seat },
  ];
  if (
    own === undefined ||
    (made && !accountIn(storeIn(own, accounts)).update(() => made)) ||
    !changeIn(own, seats, withSeat)
  ) {
    throw new Refusal(text.notSaved);
  }
  spare = undefined;
  await open(own, classId);
}

/** With the server away, a child who has used this browser is let in by the pictures that they last gave here. */
export async function enter(child: Child, roll: Roll, password: string, slot: string | undefined): Promise<void> {
  const seat = allSeats().find(({ member, signedOut }) => member === child.id && !signedOut);
  try {
    if (!roll.offline || !seat) return await enterByServer(child, roll, password, slot);
  } catch (error) {
    if (!seat || !(error instanceof ApiError && error.temporary)) throw error;
  }
  if (seat.password !== disguise(seat.member, password)) throw new Refusal(text.password.wrong);
  await open(seat.slot, seat.classId);
}
