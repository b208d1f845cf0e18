// A whole game in an address, so that it replays with no server. Version 1 holds `board` and `moves` in
// notation, and optionally `t`: the milliseconds before each move, in base 36, joined by dots.

import {
  applyMoves,
  formatBoard,
  formatMoves,
  PuzzleError,
  parseBoard,
  parseMoves,
  requireSolvable,
} from '../puzzle/index.ts';
import faults from '../words/compiled/links.ts';
import type { Recording } from './replay.ts';
import { breakRuns, joinRuns } from './runs.ts';

const VERSION = 1;
/** The pace given to moves that come with no times. */
const UNTIMED_MOVE_MS = 300;

type Params = Readonly<Record<string, string | undefined>>;

export type LinkReading = { readonly recording: Recording; readonly timed: boolean } | { readonly problem: string };

export const evenTimes = (moves: number, msEach = UNTIMED_MOVE_MS): number[] =>
  Array.from({ length: moves }, (_, index) => (index + 1) * msEach);

export function recordingParams({ start, moves, times }: Omit<Recording, 'times'> & Partial<Recording>): Params {
  return {
    v: String(VERSION),
    board: formatBoard(start),
    moves: breakRuns(formatMoves(moves)),
    t: times?.map((time, index) => (time - (times[index - 1] ?? 0)).toString(36)).join('.'),
  };
}

function readTimes(text: string, moves: number): number[] | undefined {
  const gaps = text.split('.', moves + 1);
  if (gaps.length !== moves || !gaps.every((gap) => /^[0-9a-z]{1,8}$/.test(gap))) return undefined;
  let time = 0;
  return gaps.map((gap) => (time += Number.parseInt(gap, 36)));
}

/** Checks that every move is legal. The moves need not solve the board. */
export function readRecording(params: Params): LinkReading {
  if (Number(params.v) > VERSION) return { problem: faults.newerLink };
  try {
    const start = requireSolvable(parseBoard(params.board ?? ''));
    const moves = parseMoves(joinRuns(params.moves ?? ''));
    applyMoves(start, moves);
    const times = params.t ? readTimes(params.t, moves.length) : evenTimes(moves.length);
    return times ? { recording: { start, moves, times }, timed: Boolean(params.t) } : { problem: faults.badTimes };
  } catch (error) {
    if (error instanceof PuzzleError) return { problem: error.message };
    throw error;
  }
}
