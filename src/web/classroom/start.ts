// The only part of classes and races that is in the first view.
import { RACE_RESULT } from '../net/race-result.ts';
import { hasServer, outbox } from '../net/server.ts';
import { browserStorage } from '../platform/storage.ts';
import { isPupil } from '../profile/lock.ts';
import { slotsIn } from '../store/slots.ts';

/** Call it before the outbox starts. */
export function startClassroom(): void {
  outbox.listen(RACE_RESULT, async (outcome, item) => {
    if (outcome.state === 'refused') await (await import('./race-refusal.ts')).hearRefusal(outcome.error, item);
  });
  // Signing in loads the page afresh, so it is enough to look once.
  if (hasServer && slotsIn(browserStorage).some((slot) => isPupil(browserStorage, slot)))
    import('./progress.ts').then(({ keepPupilsInStep }) => keepPupilsInStep(), reportError);
}
