// Decides what is on the board when the page opens: a linked board, the saved game, or a solved one.
import { signal } from '@preact/signals';
import { lastEventAt, reduce } from '../../game/index.ts';
import { PuzzleError, parseBoard, requireSolvable } from '../../puzzle/index.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { loadGame, type SavedGame, saveBeforeLeaving } from './saved-game.ts';
import { isRanked, isUnderWay, type Session } from './session.ts';
import { practise, session, showSession } from './store.ts';

/** A page closed for longer than this was put away, not just reloaded. */
const PUT_AWAY_MS = 60_000;

/** Why the board in the address could not be opened. */
export const linkProblem = signal<string | undefined>(undefined);

/** A game that was put away comes back paused. A ranked one runs on, as the server's clock does. */
function resumed({ session: saved, seenAt }: SavedGame): Session {
  const stillRanks = isRanked(saved) && Date.now() - saved.revealedAt < MAX_TIME_MS;
  if (stillRanks || Date.now() - seenAt < PUT_AWAY_MS) return saved;
  const at = Math.max(seenAt - saved.revealedAt, lastEventAt(saved.game));
  return { ...saved, game: reduce(saved.game, { type: 'pause', at }) };
}

function openLinkedBoard(): void {
  const address = new URL(location.href);
  const text = address.searchParams.get('board');
  if (text === null) return;
  // Left in the address, it would start the board afresh at every reload.
  address.searchParams.delete('board');
  history.replaceState(null, '', address);
  try {
    practise(requireSolvable(parseBoard(text)));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    linkProblem.value = messages.app.fault(error.fault);
  }
}

export function openFirstGame(): void {
  const saved = loadGame();
  if (saved && isUnderWay(saved.session)) showSession(resumed(saved));
  openLinkedBoard();
  const leave = (): void => {
    if (isUnderWay(session.peek())) saveBeforeLeaving(session.peek());
  };
  document.addEventListener('visibilitychange', leave);
  addEventListener('pagehide', leave);
}
