// A picture password has only 729 values, so wrong tries are limited. They are counted for each pupil on each device,
// so that no device can lock a child out of another.
import { type Pupil, WRONG_PASSWORDS } from '../../api/friends/index.ts';
import type { PupilRow, TryRow } from '../database/group-rows.ts';

const { inARow, inAll, onADevice, pauseMinutes } = WRONG_PASSWORDS;
const PAUSE_MS = pauseMinutes * 60_000;

/** The wrong tries that no right one has followed. */
const uncorrected = (tries: readonly TryRow[]): number => tries.reduce((sum, each) => sum + each.wrong_in_row, 0);

/** `ofPupil` has at least the pupil's uncorrected tries. Devices where they have never signed in share one count. */
export function triesLeft(ofPupil: readonly TryRow[], here: TryRow | undefined): number {
  const wrong = here?.known ? here.wrong_in_all : uncorrected(ofPupil.filter(({ known }) => !known));
  return Math.min(inARow - (here?.wrong_in_row ?? 0), inAll - wrong);
}

/** On the device whose tries are given, or without them on any device. */
export function passwordState(
  { member_id, password }: Pick<PupilRow, 'member_id' | 'password'>,
  ofClass: readonly TryRow[],
  ofDevice?: readonly TryRow[],
): Pupil['password'] {
  const isOwn = (each: TryRow): boolean => each.member_id === member_id;
  const ofPupil = ofClass.filter(isOwn);
  const places = ofDevice ? [ofDevice.find(isOwn)] : ofPupil;
  return password !== null && places.every((here) => triesLeft(ofPupil, here) > 0) ? 'set' : 'locked';
}

/** How long a device must wait after guessing at many pupils, or 0. */
export function pausedMinutes(ofDevice: readonly TryRow[], now: number): number {
  const recent = ofDevice.filter(({ wrong_in_row, wrong_at }) => wrong_in_row > 0 && now - wrong_at < PAUSE_MS);
  if (uncorrected(recent) < onADevice) return 0;
  return Math.ceil((Math.min(...recent.map(({ wrong_at }) => wrong_at)) + PAUSE_MS - now) / 60_000);
}
