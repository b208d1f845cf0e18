// Decides what is on the board when the page opens: a linked board, the saved game, or a solved one.

import { signal } from '@preact/signals';
import { PuzzleError, parseBoard, requireSolvable } from '../../puzzle/index.ts';
import { replaceAddress } from '../platform/history.ts';
import { chosenSize } from '../store/kept/chosen-size.ts';
import { current, freePlay, openId, reopened } from './current.ts';
import { LINGER_MS } from './left-games.ts';
import { listenToGames } from './listeners.ts';
import { adoptFirstFormat, loadGame } from './saved-games.ts';
import { practise } from './store.ts';

/** Why the board in the address could not be opened. */
export const linkProblem = signal<string | undefined>(undefined);

function openLinkedBoard(): void {
  const address = new URL(location.href);
  const text = address.searchParams.get('board');
  if (text === null) return;
  // Left in the address, it would start the board afresh at every reload.
  address.searchParams.delete('board');
  replaceAddress(address.href);
  try {
    practise(requireSolvable(parseBoard(text)));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    linkProblem.value = error.message;
  }
}

export function openFirstGame(): void {
  const adopted = adoptFirstFormat();
  if (adopted) openId.update(() => adopted);
  const saved = loadGame(openId.value);
  const isOldWin = saved?.game.status === 'solved' && Date.now() - saved.seenAt > LINGER_MS;
  current.value = saved && !isOldWin ? reopened(saved) : freePlay(chosenSize());
  listenToGames();
  openLinkedBoard();
}
