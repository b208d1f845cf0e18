// What a player can do to the game on the Play view.
import { signal } from '@preact/signals';
import { DAILY_SIZE } from '../../api/index.ts';
import { newGame } from '../../game/index.ts';
import { type Board, isSolved, type Mix, mixBoard, parseSize, type Size, sameSize } from '../../puzzle/index.ts';
import text from '../../words/compiled/play.ts';
import { newGameId } from '../live/kept-games.ts';
import { beginKept, type KeptSession, openKept } from '../live/kept-session.ts';
import { requestRankedBoard, type WhyPractice } from '../net/ranking.ts';
import { display, whenPictureReady } from '../pictures/display.ts';
import { rememberSize } from '../store/kept/chosen-size.ts';
import { openGame, type PlayFacts } from '../store/kept/games.ts';
import { announce } from '../ui/announcer.tsx';
import { playSound } from '../ui/sounds.ts';
import { current, kept, onBoard, PLAY } from './current.ts';
import { isUnderWay } from './facts.ts';
import { tidyGames } from './left-games.ts';
import { checkRanking } from './listeners.ts';

type Origin = Pick<PlayFacts, 'kind' | 'ticket' | 'whyPractice' | 'day'>;

interface StartWish {
  /** Asks for the server's daily board, whose date this is. */
  readonly day?: string;
  readonly mix?: Mix;
  /** Told why a daily start got no board. */
  readonly onRefused?: (why: WhyPractice) => void;
}

export const starting = signal(false);
let latestRequest = 0;

const presentBoard = (): Board => current.peek().session.game().board;

/** The game that was on the board is kept if it took any effort. A start that is still on its way is called off. */
function show(next: KeptSession<PlayFacts> | Size): void {
  const { facts, session } = current.peek();
  latestRequest++;
  starting.value = false;
  onBoard.value = next;
  openGame.update(() => kept.peek()?.id ?? '');
  tidyGames(facts.id, kept.peek()?.id);
  if (isUnderWay(facts, session.game()) && session.game().moves > 0) announce(text.kept);
}

function begin(start: Board, origin: Origin): void {
  show(beginKept(PLAY, newGameId(), newGame(start), { ...origin, display: display.peek(), inputs: {} }));
}

/** The next board, and how it counts. A daily game needs the server, and has nothing without it. */
async function deal(size: Size, mix: Mix, daily: boolean): Promise<[Board | undefined, Origin]> {
  if (mix !== 'full') return [mixBoard(size, mix, Math.random), { kind: 'given', whyPractice: 'mix' }];
  const { board, ticket, whyPractice } = await requestRankedBoard({ size, daily, display: display.peek() });
  // A second try at the daily board is on a board already known.
  return [
    board ?? (daily ? undefined : mixBoard(size, mix, Math.random)),
    { kind: daily && !ticket ? 'given' : 'drawn', ticket, whyPractice },
  ];
}

/** Starts a game, ranked if it is a full mix and the server answers. Resolves to whether one began. */
export async function startGame({ day, mix = 'full', onRefused }: StartWish = {}): Promise<boolean> {
  if (starting.peek()) return false;
  const request = ++latestRequest;
  const daily = day !== undefined;
  const size: Size = daily ? parseSize(DAILY_SIZE) : presentBoard();
  starting.value = true;
  await whenPictureReady(size);
  const [board, origin] = await deal(size, mix, daily);
  if (request !== latestRequest) return false;
  starting.value = false;
  if (!board) {
    onRefused?.(origin.whyPractice as WhyPractice);
    return false;
  }
  announce(text.started({ ranked: Boolean(origin.ticket) }));
  begin(board, { ...origin, day });
  playSound('shuffle');
  return true;
}

/** Opens a given, solvable position for practice, or as the unranked 4×4 of a `day`. */
export function practise(position: Board, day?: string): void {
  if (isSolved(position)) show(position);
  else begin(position, { kind: 'given', day });
}

export function resetBoard(): void {
  announce(text.wasReset);
  show({ ...presentBoard() });
}

export function chooseSize(size: Size): void {
  rememberSize(size);
  if (!sameSize(size, presentBoard())) show(size);
}

/** Takes up a game that was left unfinished. */
export function goBack(id: string): void {
  const left = id === kept.peek()?.id ? undefined : openKept(PLAY, id);
  if (left) show(left);
  void checkRanking();
}
