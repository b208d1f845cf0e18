// Whether the board is in sight: its view is open, in a tab that is showing.
import { afterAbsence, catchUp, current, resumed, saveNow, setSeen, snapshot } from './current.ts';
import { checkRanking } from './listeners.ts';

const CHECK_RANKING_MS = 15_000;

function leave(): void {
  setSeen(false);
  saveNow();
}

function arrive(): void {
  catchUp();
  const left = snapshot();
  const game = afterAbsence(left);
  setSeen(true);
  if (game !== left.game) current.value = resumed({ ...left, game });
  saveNow();
}

/** For as long as the Play view is open. */
export function watchPresence(): () => void {
  const watching = new AbortController();
  const recheck = (): void => void (document.hidden || checkRanking());
  const look = (): void => (document.hidden ? leave() : arrive());
  const timer = setInterval(recheck, CHECK_RANKING_MS);
  document.addEventListener('visibilitychange', look, watching);
  document.addEventListener('visibilitychange', recheck, watching);
  addEventListener('focus', recheck, watching);
  addEventListener('pageshow', look, watching);
  addEventListener('pagehide', leave, watching);
  look();
  return () => {
    watching.abort();
    clearInterval(timer);
    leave();
  };
}
