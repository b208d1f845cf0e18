// A round is played on the one session. What a lesson counts is read off its game.
import { createSession, type Game, keptSlides, newGame, type Rules } from '../../game/index.ts';
import { applyMoves, type Board, type Direction, formatBoard, movesOfSlide, tilesInSlide } from '../../puzzle/index.ts';
import text from '../../words/compiled/coach.ts';
import { type Hint, hintFor, shortestHint } from '../hint.ts';
import type { Deal } from './deal.ts';
import { distanceFor } from './distance.ts';
import { goalMet, lessonStages, movesNearer } from './rules.ts';

export interface Attempt extends Deal {
  readonly game: Game;
}

/** Undo is free: a move taken back is not counted. */
export const countedMoves = (game: Game): Direction[] => keptSlides(game).flatMap(movesOfSlide);

/** A 2×2 has 24 arrangements, and sliding reaches half of them. */
export const RING_POSITIONS = 12;

/** The different boards that the game has passed through, in order. */
export function positionsSeen(game: Game): Board[] {
  let board = game.start;
  const boards = [board, ...countedMoves(game).map((move) => (board = applyMoves(board, [move])))];
  return [...new Map(boards.map((seen) => [formatBoard(seen), seen])).values()];
}

/** Only an exact round has a limit. */
export const movesLeft = ({ round, par }: Deal, game: Game): number =>
  round.mode === 'exact' ? par! - countedMoves(game).length : Infinity;

export function roundRules(deal: Deal): Rules {
  const { lesson, round } = deal;
  return {
    clock: 'never',
    refuse(game, slide): string | undefined {
      const tile = tilesInSlide(game.board, slide).find((moved) => lesson.given?.includes(moved));
      if (tile) return text.refusal.given({ tile });
      return slide.count > movesLeft(deal, game) ? text.refusal.noMovesLeft : undefined;
    },
    isDone: (game) =>
      round.mode === 'swap' ? positionsSeen(game).length === RING_POSITIONS : goalMet(lesson, game.board),
  };
}

/** The attempt that these moves make, as far as the round allows them. */
export function attemptOf(deal: Deal, moves: readonly Direction[] = [], hinted = false): Attempt {
  const session = createSession(newGame(deal.start), { ...roundRules(deal), now: () => 0 });
  if (hinted) session.act({ type: 'hint' });
  for (const direction of moves) if (!session.act({ type: 'slide', direction, count: 1 })) break;
  return { ...deal, game: session.game() };
}

/** Whether the goal can still be reached in the fewest moves, in any lesson short of a whole 4×4. */
export const isOnTrack = ({ lesson, game, par }: Attempt): boolean =>
  countedMoves(game).length + distanceFor(lesson)!(game.board) === par;

/** A shortest way to the goal, in any lesson short of a whole 4×4. */
function shortestWay({ lesson }: Deal, start: Board): Direction[] {
  const distance = distanceFor(lesson)!;
  const way: Direction[] = [];
  for (let board = start; distance(board) > 0; board = applyMoves(board, way.slice(-1))) {
    way.push(movesNearer(lesson, board, distance)[0]!);
  }
  return way;
}

/** Looking ahead is about the shortest way; everything else teaches the method. */
export function roundHint(deal: Deal, board: Board): Hint | undefined {
  const { mode } = deal.round;
  if (mode === 'exact' || mode === 'plan') return shortestHint(board, shortestWay(deal, board), true);
  return hintFor(board, lessonStages(deal.lesson));
}
