import { effect, signal } from '@preact/signals';
import { NOW_LASTS_MS } from '../../api/friends/index.ts';
import { standingOf } from '../../coach/index.ts';
import { browserStorage } from '../platform/storage.ts';
import { idleMs, isLocked } from '../profile/lock.ts';
import type { LocalPupil } from '../profile/pupils.ts';
import { reportNow } from './progress.ts';

const LOOK_MS = 2000;
const REPEAT_MS = NOW_LASTS_MS / 3;

/** Tells the teacher when the child starts, gets stuck and stops. The server forgets what is not said again. */
export function tellStanding(pupil: LocalPupil, task: string, struggling: () => boolean): () => void {
  const looks = signal(0);
  let told = { standing: 'away', at: 0 };

  function tell(standing: ReturnType<typeof standingOf>): void {
    const isNews = standing !== told.standing || (standing !== 'away' && performance.now() - told.at >= REPEAT_MS);
    if (!isNews) return;
    told = { standing, at: performance.now() };
    reportNow(pupil, standing === 'away' ? null : { task, stuck: standing === 'stuck' });
  }

  const look = (): void => void looks.value++;
  const timer = setInterval(look, LOOK_MS);
  document.addEventListener('visibilitychange', look);
  const stop = effect(() => {
    void looks.value;
    const showing = !document.hidden && !isLocked(browserStorage, pupil.slot);
    tell(standingOf({ struggling: struggling(), idleMs: idleMs(browserStorage, pupil.slot), showing }));
  });
  return () => {
    stop();
    clearInterval(timer);
    document.removeEventListener('visibilitychange', look);
    tell('away');
  };
}
