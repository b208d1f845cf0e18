// Decides what is on the board when the page opens: a linked board, the saved game, or a solved one.

import { signal } from '@preact/signals';
import { PuzzleError, parseBoard, requireSolvable } from '../../puzzle/index.ts';
import { readGame } from '../live/kept-games.ts';
import { openKept } from '../live/kept-session.ts';
import { replaceAddress } from '../platform/history.ts';
import { chosenSize } from '../store/kept/chosen-size.ts';
import { openGame, playGames } from '../store/kept/games.ts';
import { onBoard, PLAY } from './current.ts';
import { LINGER_MS } from './left-games.ts';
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
  const saved = readGame(playGames, openGame.value);
  const isOldWin = saved?.solved && Date.now() - saved.seenAt > LINGER_MS;
  onBoard.value = (!isOldWin && openKept(PLAY, openGame.value)) || chosenSize();
  openLinkedBoard();
}
