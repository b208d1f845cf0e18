// The game on the Play view, and everything that can happen to it.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { DAILY_SIZE, moreHelpful } from '../../api/index.ts';
import { elapsedMs, type GameAction, lastEventAt, newGame, recordingOf, reduce } from '../../game/index.ts';
import { applySlide, type Board, isSolved, parseSize, type Size, type Slide, scramble } from '../../puzzle/index.ts';
import { countsForRecord, type Measure } from '../../scoring/index.ts';
import { celebrate } from '../board/celebrate.ts';
import type { BoardInput } from '../board/play-board.tsx';
import { messages } from '../i18n/messages/index.ts';
import { requestRankedBoard, submitResult, type Ticket } from '../net/ranking.ts';
import { display, whenPictureReady } from '../pictures/display.ts';
import { chosenSize, rememberSize } from '../profile/chosen-size.ts';
import { announce } from '../ui/announcer.tsx';
import { stopwatch } from '../ui/clock.tsx';
import { playSound } from '../ui/sounds.ts';
import { dismissToast, toast } from '../ui/toast.tsx';
import { offerResult } from './bests.ts';
import { forgetGame, saveGame } from './saved-game.ts';
import { freeSession, isRanked, isUnderWay, mainInput, newSession, type Session } from './session.ts';

const text = messages.play;
/** Leaving a game of at least this many moves offers a way back to it. */
const WORTH_RETURNING_MOVES = 10;

export const session = signal(freeSession(chosenSize()));
export const board = computed(() => session.value.game.board);
/** The board that the game began on. It changes only with the game, so it also tells one game from the next. */
export const startBoard = computed(() => session.value.game.start);
export const starting = signal(false);
/** The personal records that the game just won set. */
export const newRecords = signal<readonly Measure[]>([]);

let sinceReveal = stopwatch();
let latestRequest = 0;

export function playingTime(): number {
  const { kind, game } = session.peek();
  return kind === 'free' ? 0 : elapsedMs(game, sinceReveal());
}

function commit(next: Session): void {
  session.value = next;
  if (isUnderWay(next)) saveGame(next);
}

/** Puts a session on the board, in place of any other and of a start still on its way. */
export function showSession(next: Session): void {
  latestRequest++;
  // A system clock that was set back must not put the reveal after the logged moves.
  sinceReveal = stopwatch(Math.min(next.revealedAt, Date.now() - lastEventAt(next.game)));
  batch(() => {
    starting.value = false;
    newRecords.value = [];
    commit(next);
  });
}

function replaceSession(next: Session): void {
  const left = session.peek();
  showSession(next);
  if (!isUnderWay(next) && isUnderWay(left)) forgetGame();
  if (!isUnderWay(left) || left.game.moves < WORTH_RETURNING_MOVES) dismissToast();
  else {
    // The server drops an attempt when it hands out the next.
    const back = next.ticket ? { ...left, ticket: undefined } : left;
    toast(text.leftGame, { label: text.goBack, run: () => showSession(back), passing: true });
  }
}

function begin(kind: Session['kind'], start: Board, ticket?: Ticket): void {
  replaceSession(newSession(kind, start, display.peek(), ticket));
}

/** Starts a game, ranked if the server answers. A daily game needs the server, and resolves to false without it. */
export async function startGame({ daily = false } = {}): Promise<boolean> {
  if (starting.peek()) return false;
  const request = ++latestRequest;
  const size: Size = daily ? parseSize(DAILY_SIZE) : board.peek();
  starting.value = true;
  await whenPictureReady(size);
  const ranked = await requestRankedBoard({ size, daily, display: display.peek() });
  if (request !== latestRequest) return false;
  starting.value = false;
  if (daily && !ranked.board) return false;
  // A second try at the daily board is on a board already known.
  begin(daily && !ranked?.ticket ? 'given' : 'drawn', ranked?.board ?? scramble(size, Math.random), ranked?.ticket);
  playSound('shuffle');
  announce(text.started(Boolean(ranked?.ticket)));
  return true;
}

/** Opens a given, solvable position for practice. */
export function practise(position: Board): void {
  if (isSolved(position)) replaceSession(freeSession(position));
  else begin('given', position);
}

export function resetBoard(): void {
  replaceSession(freeSession(board.peek()));
  announce(text.wasReset);
}

export function chooseSize(size: Size): void {
  rememberSize(size);
  replaceSession(freeSession(size));
}

function finish(won: Session): void {
  const { game, kind, ticket } = won;
  const counts = kind === 'drawn' && countsForRecord(game);
  // First of all, because the server's clock runs until the result arrives.
  if (counts && ticket && isRanked(won))
    submitResult(ticket, recordingOf(game), { display: won.display, input: mainInput(won) });
  forgetGame();
  const result = { timeMs: elapsedMs(game), moves: game.moves };
  if (counts) newRecords.value = offerResult(game.start, result);
  celebrate();
  announce([text.won(result), ...newRecords.peek().map((by) => text.newRecord[by])].join(' '));
}

/** Logs an action at the present time. Returns whether it could happen. */
export function act(action: GameAction, input?: BoardInput): boolean {
  const current = session.peek();
  if (current.kind === 'free') return false;
  const game = reduce(current.game, { ...action, at: Math.max(sinceReveal(), lastEventAt(current.game)) });
  if (game === current.game) return false;
  const moved = game.moves - current.game.moves;
  const inputs = input ? { ...current.inputs, [input]: (current.inputs[input] ?? 0) + moved } : current.inputs;
  commit({ ...current, game, inputs });
  if (game.status === 'solved') finish(session.peek());
  return true;
}

export function slideTiles(slide: Slide, input?: BoardInput): void {
  const current = session.peek();
  if (current.kind !== 'free') act({ type: 'slide', ...slide }, input);
  else
    session.value = {
      ...current,
      game: { ...newGame(current.game.start), board: applySlide(current.game.board, slide) },
    };
}

effect(() => {
  const shown = display.value;
  untracked(() => {
    const current = session.value;
    const most = moreHelpful(current.display, shown);
    if (isUnderWay(current) && most !== current.display) commit({ ...current, display: most });
  });
});
