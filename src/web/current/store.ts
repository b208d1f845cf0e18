// What a player can do to the game on the Play view.
import { signal } from '@preact/signals';
import { DAILY_SIZE } from '../../api/index.ts';
import { newGame } from '../../game/index.ts';
import { type Board, isSolved, parseSize, type Size, sameSize, scramble } from '../../puzzle/index.ts';
import text from '../../words/compiled/play.ts';
import { liveSession } from '../live/session.ts';
import { requestRankedBoard } from '../net/ranking.ts';
import { display, whenPictureReady } from '../pictures/display.ts';
import { rememberSize } from '../profile/chosen-size.ts';
import { announce } from '../ui/announcer.tsx';
import { playSound } from '../ui/sounds.ts';
import { type Current, current, freePlay, reopened, replaceGame } from './current.ts';
import { type Facts, isUnderWay, newGameId } from './facts.ts';
import { loadGame } from './saved-games.ts';

export const starting = signal(false);
let latestRequest = 0;

const presentBoard = (): Board => current.peek().session.game().board;

/** Also calls off a start that is still on its way. */
function show(next: Current): void {
  const { facts, session } = current.peek();
  latestRequest++;
  starting.value = false;
  replaceGame(next);
  if (isUnderWay(facts, session.game()) && session.game().moves > 0) announce(text.kept);
}

function begin(start: Board, facts: Pick<Facts, 'kind' | 'ticket' | 'whyPractice'>): void {
  show({
    facts: { ...facts, id: newGameId(), display: display.peek(), inputs: {} },
    session: liveSession(newGame(start)),
  });
}

/** Starts a game, ranked if the server answers. A daily game needs the server, and resolves to false without it. */
export async function startGame({ daily = false } = {}): Promise<boolean> {
  if (starting.peek()) return false;
  const request = ++latestRequest;
  const size: Size = daily ? parseSize(DAILY_SIZE) : presentBoard();
  starting.value = true;
  await whenPictureReady(size);
  const { board, ticket, whyPractice } = await requestRankedBoard({ size, daily, display: display.peek() });
  if (request !== latestRequest) return false;
  starting.value = false;
  if (daily && !board) return false;
  announce(text.started({ ranked: Boolean(ticket) }));
  // A second try at the daily board is on a board already known.
  begin(board ?? scramble(size, Math.random), { kind: daily && !ticket ? 'given' : 'drawn', ticket, whyPractice });
  playSound('shuffle');
  return true;
}

/** Opens a given, solvable position for practice. */
export function practise(position: Board): void {
  if (isSolved(position)) show(freePlay(position));
  else begin(position, { kind: 'given' });
}

export function resetBoard(): void {
  announce(text.wasReset);
  show(freePlay(presentBoard()));
}

export function chooseSize(size: Size): void {
  rememberSize(size);
  if (!sameSize(size, presentBoard())) show(freePlay(size));
}

/** Takes up a game that was left unfinished. */
export function goBack(id: string): void {
  const saved = id === current.peek().facts.id ? undefined : loadGame(id);
  if (saved) show(reopened(saved));
}
