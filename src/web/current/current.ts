// The game on the Play view: putting one on the board, and keeping it saved.
import { signal } from '@preact/signals';
import { type Game, lastEventAt, newGame, type Rules, reduce } from '../../game/index.ts';
import { type Size, solvedBoard } from '../../puzzle/index.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { type LiveSession, liveSession } from '../live/session.ts';
import { inBurst } from '../platform/drawing.ts';
import { now } from '../platform/now.ts';
import { storedForTab } from '../platform/stored.ts';
import { type Facts, isRanked, newGameId } from './facts.ts';
import { tidyGames } from './left-games.ts';
import { loadGame, playedElsewhere, type SavedGame, saveGame } from './saved-games.ts';

const FREE_PLAY: Rules = { clock: 'never', isDone: () => false };
const SAVE_GAP_MS = 250;
/** Leaving the page saves at once, so only a crash could lose these moves. */
const BURST_SAVE_GAP_MS = 1000;
/** A board out of sight for longer than this was put away, not just reloaded. */
const PUT_AWAY_MS = 60_000;

export interface Current {
  readonly facts: Facts;
  readonly session: LiveSession;
}

export function freePlay(size: Size): Current {
  const facts: Facts = { id: newGameId(), kind: 'free', display: 'numbers', inputs: {} };
  return { facts, session: liveSession(newGame(solvedBoard(size)), FREE_PLAY) };
}

export const current = signal(freePlay({ width: 4, height: 4 }));

/** The saved game that a reload opens. */
export const openId = storedForTab('open-game', { version: 1, initial: '', read: String });

/** `Date.now()` when the board went out of sight, while it is. */
let unseenSince: number | undefined = Date.now();
let rest: { dirty: boolean } | undefined;

export function snapshot(): SavedGame {
  const { facts, session } = current.peek();
  const revealedAt = Math.round(Date.now() - (now() - (session.startedAt() ?? 0)));
  return { facts, game: session.game(), revealedAt, seenAt: unseenSince ?? Date.now() };
}

export function saveNow(): void {
  if (rest) rest.dirty = false;
  if (current.peek().facts.kind !== 'free') saveGame(snapshot());
}

/** Saves at once, unless it has just done so. A fast player's moves are then saved together, a moment later. */
export function saveSoon(): void {
  if (rest) {
    rest.dirty = true;
    return;
  }
  saveNow();
  rest = { dirty: false };
  setTimeout(
    () => {
      const { dirty } = rest!;
      rest = undefined;
      if (dirty) saveSoon();
    },
    inBurst() ? BURST_SAVE_GAP_MS : SAVE_GAP_MS,
  );
}

export function setSeen(seen: boolean): void {
  unseenSince = seen ? undefined : (unseenSince ?? Date.now());
}

export function changeFacts(change: Partial<Facts>): void {
  const { facts, session } = current.peek();
  current.value = { facts: { ...facts, ...change }, session };
  saveNow();
}

/** A game that was put away comes back paused. A ranked one runs on, as the server's clock does. */
export function afterAbsence({ facts, game, revealedAt, seenAt }: SavedGame): Game {
  const runsOn = isRanked(facts, game) && Date.now() - revealedAt < MAX_TIME_MS;
  if (runsOn || Date.now() - seenAt < PUT_AWAY_MS) return game;
  return reduce(game, { type: 'pause', at: Math.max(seenAt - revealedAt, lastEventAt(game)) });
}

export function resumed({ facts, game, revealedAt }: SavedGame): Current {
  // A system clock that was set back must not put the reveal after the logged moves.
  const startedAt = now() - Math.max(Date.now() - revealedAt, lastEventAt(game));
  return { facts, session: liveSession(game, { startedAt }) };
}

export const reopened = (saved: SavedGame): Current => resumed({ ...saved, game: afterAbsence(saved) });

/** Takes over the moves that another tab has made in this game, and returns the game as it saved it. */
export function catchUp(): SavedGame | undefined {
  const { id } = current.peek().facts;
  const saved = !rest?.dirty && playedElsewhere(id) ? loadGame(id) : undefined;
  if (saved) {
    current.value = resumed(saved);
    unseenSince &&= Math.max(unseenSince, saved.seenAt);
  }
  return saved;
}

/** Puts a game on the board. The one that was there is kept if it took any effort. */
export function replaceGame(next: Current): void {
  const left = current.peek().facts.id;
  saveNow();
  tidyGames(left, next.facts.id);
  unseenSince &&= Date.now();
  current.value = next;
  saveNow();
  openId.update(() => (next.facts.kind === 'free' ? '' : next.facts.id));
}
