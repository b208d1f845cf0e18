import type { Recording } from '../../game/index.ts';
import { applyMoves, type Board, gapStep, isSolved } from '../../puzzle/index.ts';
import type { PlayedGame } from '../review/types.ts';
import { countStrays, isStray, type Phase, plansOf, REST } from './phases.ts';

export interface Figures {
  readonly timeMs: number;
  readonly moves: number;
  /** The part of the time that went on pauses. */
  readonly pausedMs: number;
  /** The fewest moves that would have done it, where that is proven. */
  readonly fewest?: number | undefined;
}

export interface PhaseFigures extends Figures {
  readonly phase: Phase;
}

/** One phase of one solve. */
export interface Split extends PhaseFigures {
  /** The position as it began. */
  readonly board: Board;
}

/** A wait is a pause when it is this many times the solve's usual wait, and long enough to be thought. */
const PAUSE = { usualWaits: 3, leastMs: 200 };

/** Tells, at the start and after each move, whether a phase stands done. */
function* watch({ start, moves }: PlayedGame, phase: Phase): Generator<boolean> {
  const tiles = [...start.tiles];
  let { gap } = start;
  let strays = countStrays(phase, tiles);
  yield strays <= phase.slack;
  for (const direction of moves) {
    const from = gap + gapStep(start, direction);
    const tile = tiles[from]!;
    strays += Number(isStray(phase, tile, gap)) - Number(isStray(phase, tile, from));
    [tiles[gap], gap] = [tile, from];
    yield strays <= phase.slack;
  }
}

/** How many moves it took until a phase was first done, or all of them. */
function firstDone(game: PlayedGame, phase: Phase): number {
  let made = 0;
  for (const done of watch(game, phase)) {
    if (done) return made;
    made++;
  }
  return game.moves.length;
}

/** The same until it was done for good, which unlike a first time does not happen in passing. */
const doneForGood = (game: PlayedGame, phase: Phase): number => [...watch(game, phase)].lastIndexOf(false) + 1;

/** Every way has the halves sorted in the end. Only grids do it while most of the first half is still to solve. */
function sortsFirst(recording: Recording, [sort]: readonly Phase[]): boolean {
  const { tiles } = applyMoves(recording.start, recording.moves.slice(0, firstDone(recording, sort!)));
  const half = tiles.flatMap((tile, cell) => (sort!.zones[cell] === REST ? [] : [tile === cell + 1]));
  return half.filter(Boolean).length < half.length / 3;
}

/** Grids, or else the way whose opening was finished first: two rows, two columns, or one of each. */
function planFollowed(recording: Recording): readonly Phase[] {
  const plans = plansOf(recording.start).filter(({ length }) => length > 1);
  const grids = plans.filter((plan) => plan[0]!.way === 'grids' && sortsFirst(recording, plan));
  const candidates = grids.length > 0 ? grids : plans.filter((plan) => plan[0]!.way !== 'grids');
  const ends = candidates.map((plan) =>
    doneForGood(recording, plan[plan[0]!.way === 'fringe' ? 0 : Math.min(1, plan.length - 2)]!),
  );
  return candidates[ends.indexOf(Math.min(...ends))] ?? [];
}

/** Splits a solve by the way it was really done. There are none if the board is not solved, or has only one phase. */
export function speedSplits(recording: Recording): Split[] {
  const { start, moves, times } = recording;
  if (!isSolved(applyMoves(start, moves))) return [];
  // The wait before the first move is a look at the board, which counts as a pause if it is on the clock.
  const waits = times.map((time, index) => time - (times[index - 1] ?? 0));
  const sorted = waits.filter((wait) => wait > 0).sort((a, b) => a - b);
  const pauseMs = Math.max(PAUSE.leastMs, PAUSE.usualWaits * (sorted[sorted.length >> 1] ?? 0));
  const sum = (some: readonly number[]): number => some.reduce((total, wait) => total + wait, 0);
  let [next, from] = [start, 0];
  return planFollowed(recording).map((phase) => {
    const board = next;
    const to = from + firstDone({ start: board, moves: moves.slice(from) }, phase);
    const own = waits.slice(from, to);
    [next, from] = [applyMoves(board, moves.slice(from, to)), to];
    return { phase, board, moves: own.length, timeMs: sum(own), pausedMs: sum(own.filter((wait) => wait >= pauseMs)) };
  });
}
