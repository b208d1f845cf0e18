// Keeps this browser's pupils in step with their classes, whoever is playing: work goes up, and tasks come down.
import { classesOn, type OwnWork, type Report } from '../../api/friends/index.ts';
import type { OutboxItem, Outcome } from '../../api/outbox.ts';
import { ranked } from '../net/ranking.ts';
import { outbox } from '../net/server.ts';
import { browserStorage } from '../platform/storage.ts';
import { type LocalPupil, pupilsIn } from '../profile/pupils.ts';
import { deviceKey } from './door/roll.ts';
import { isGone } from './refusals.ts';

const WORK = 'class-work';
/** This is also how a tablet hears that a pupil's pictures were reset. */
const SYNC_MS = 120_000;

const idOf = ({ slot, member }: LocalPupil): string => `${slot} ${member}`;
const pupilWithId = (id: string): LocalPupil | undefined => pupilsIn(browserStorage).find((each) => idOf(each) === id);

function post(kind: string, pupil: LocalPupil, body: Report): void {
  const request = { method: 'PUT', path: `/groups/${pupil.classId}/progress`, body };
  void outbox.post({ kind, id: idOf(pupil), token: pupil.token, request, answerField: 'tasks' });
}

/** Only the latest waits in the outbox, so an old "stuck" cannot land last. */
export const reportNow = (pupil: LocalPupil, now: Report['now']): void => post('class-now', pupil, { now });

export const hasUnsentWork = (pupil: LocalPupil): boolean =>
  Object.keys(pupil.done).length > 0 && outbox.waiting(WORK).some(({ id }) => id === idOf(pupil));

/** Whether the pupil was removed or their class deleted. They must not stay locked out of their own album for that. */
const isStruckOff = ({ classId, member }: LocalPupil): Promise<boolean> =>
  classesOn(ranked.line())
    .enrolment(classId, member)
    .then(() => false, isGone);

/** It sends all of the pupil's work, so whatever was once refused goes again after their next sign-in. */
export function sync(stale: LocalPupil): void {
  const pupil = pupilWithId(idOf(stale));
  if (pupil?.signedOut) void isStruckOff(pupil).then((isOff) => isOff && pupil.leave());
  else if (pupil) post(WORK, pupil, { done: pupil.done });
}

async function hear(outcome: Outcome<OwnWork>, { id, token }: OutboxItem): Promise<void> {
  const pupil = pupilWithId(id);
  if (!pupil) return;
  if (outcome.state === 'answered') {
    pupil.note({ tasks: outcome.answer.tasks });
    pupil.addWork(outcome.answer.done);
  } else if (outcome.state === 'refused' && isGone(outcome.error) && token === (pupil.token ?? token)) {
    if (await isStruckOff(pupil)) pupil.leave();
    else pupil.signOut();
  }
}

/** A sign-in that knows of no device key counts as a device of its own, and would outlast the dropping of this one. */
function tieToThisDevice({ classId, token }: LocalPupil): void {
  classesOn(ranked.line(token))
    .list({ group: classId, device: deviceKey() })
    .catch(() => {});
}

export function keepPupilsInStep(): void {
  const syncAll = (): void => pupilsIn(browserStorage).forEach(sync);
  outbox.listen(WORK, hear);
  addEventListener('online', syncAll);
  setInterval(syncAll, SYNC_MS);
  syncAll();
  pupilsIn(browserStorage).forEach(tieToThisDevice);
}
