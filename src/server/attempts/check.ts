import { ApiError, type ErrorValues, type FinishRequest, moreHelpful } from '../../api/index.ts';
import { type Direction, formatMoves, PuzzleError, parseBoard, parseMoves } from '../../puzzle/index.ts';
import {
  judge,
  MAX_MOVES,
  MAX_MOVES_PER_SECOND,
  MAX_TIME_MS,
  type RankedResult,
  type Refusal,
} from '../../scoring/index.ts';
import type { AttemptRow, ResultRow } from '../database/tables.ts';
import { intervalsOf } from './columns.ts';
import { uptimeOf } from './outages.ts';

/** A result that passed the replay check and awaits its place. */
export type Checked = Omit<ResultRow, 'seq' | 'listed_seq' | 'answer'>;

const MINUTES = Math.ceil(MAX_TIME_MS / 60_000);

const LIMITS: Partial<Record<Refusal['code'], ErrorValues>> = {
  'too-many-moves': { limit: MAX_MOVES },
  'too-fast': { limit: MAX_MOVES_PER_SECOND },
  'too-slow': { minutes: MINUTES },
};

function describe(refusal: Refusal): string {
  switch (refusal.code) {
    case 'too-many-moves':
      return `A ranked game may have at most ${MAX_MOVES} moves.`;
    case 'times-mismatch':
      return `The log has ${refusal.moves} moves but ${refusal.times} times. Give one time for each tile moved.`;
    case 'illegal-move':
      return `Move ${refusal.position} is illegal: no tile can go that way.`;
    case 'time-backwards':
      return `The time of move ${refusal.position} is earlier than the one before.`;
    case 'moves-after-solved':
      return `The board was already solved before move ${refusal.position}.`;
    case 'not-solved':
      return 'The moves leave the board unsolved.';
    case 'zero-time':
      return 'A game cannot take no time.';
    case 'time-ahead':
      return 'The log claims more time than has passed since the board was issued.';
    case 'too-fast':
      return `The log is too fast: the limit is ${MAX_MOVES_PER_SECOND} moves a second.`;
    case 'too-slow':
      return `A ranked game must arrive within ${MINUTES} minutes of its start.`;
  }
}

export function readMoves(notation: string): Direction[] {
  try {
    return parseMoves(notation);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, ...values } = error.fault;
    throw new ApiError('bad-notation', error.message, { fault: code, ...(values as ErrorValues) });
  }
}

/** Replays a log on the server's own copy of the board, and throws the cause if it does not stand. */
export function checkLog(board: string, moves: Direction[], times: number[], serverMs: number): RankedResult {
  const verdict = judge({ start: parseBoard(board), moves, times }, serverMs);
  if (!('code' in verdict)) return verdict;
  const { code, ...values } = verdict;
  throw new ApiError(code, describe(verdict), { ...values, ...LIMITS[code] });
}

export function checkFinish(row: AttemptRow, log: FinishRequest, arrivedAt: number): Checked {
  const { issued_at, outage_ms, lives, ...attempt } = row;
  const moves = readMoves(log.moves);
  // Play goes on through an outage, so the log may take up all the time that has really passed.
  const playedMs = Math.min(Math.floor(log.times.at(-1) ?? 0), arrivedAt - issued_at);
  const verdict = checkLog(attempt.board, moves, log.times, Math.max(uptimeOf(row, arrivedAt), playedMs));
  return {
    ...attempt,
    display: moreHelpful(attempt.display, log.display ?? attempt.display),
    input: log.input ?? attempt.input,
    time_ms: verdict.timeMs,
    moves: verdict.moves,
    slides: verdict.slides,
    finished_at: arrivedAt,
    solution: formatMoves(moves),
    intervals: intervalsOf(log.times),
  };
}

export function isSameLog({ solution, intervals }: ResultRow, log: FinishRequest): boolean {
  return intervals === intervalsOf(log.times) && solution === formatMoves(readMoves(log.moves));
}
